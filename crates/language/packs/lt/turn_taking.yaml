words:
  stops: [sustok, gana, užteks, tylos, palauk, ne]
  around_a_stop: [prašau, ačiū]
