words:
  stops: [přestaň, ticho, dost, stačí, počkej, ne]
  around_a_stop: [prosím, děkuji, děkuju, díky]
