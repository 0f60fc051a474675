words:
  abbreviations: [dr, prof, p, gerb, pvz, nr, šv]
