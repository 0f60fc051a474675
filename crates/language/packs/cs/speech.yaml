voice: cs_CZ-jirka-medium
ordinal_dots: true
words:
  abbreviations: [Dr, MUDr, Ing, Mgr, Bc, prof, doc, např, tj, tzv, č, ul, sv, cca]
