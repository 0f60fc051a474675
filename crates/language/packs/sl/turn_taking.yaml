words:
  stops: [stoj, nehaj, dovolj, tiho, počakaj, ne]
  around_a_stop: [prosim, hvala]
