words:
  stops: [stad, fan, ní hea]
  around_a_stop: [le do thoil, go raibh maith agat]
