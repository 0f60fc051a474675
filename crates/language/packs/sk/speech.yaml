voice: sk_SK-lili-medium
ordinal_dots: true
words:
  abbreviations: [Dr, MUDr, Ing, Mgr, Bc, prof, doc, napr, tj, tzv, č, ul, sv, cca]
