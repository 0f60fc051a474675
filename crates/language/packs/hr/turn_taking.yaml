words:
  stops: [stani, prestani, dosta, tiho, čekaj, ne]
  around_a_stop: [molim, molim te, hvala]
