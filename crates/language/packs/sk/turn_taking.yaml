words:
  stops: [prestaň, ticho, dosť, stačí, počkaj, nie]
  around_a_stop: [prosím, ďakujem, vďaka]
