words:
  stops: [стоп, стани, престани, доста, тихо, чекај, stani, prestani, dosta, tiho, čekaj, не]
  around_a_stop: [молим, молим те, хвала, molim, molim te, hvala]
