ordinal_dots: true
words:
  abbreviations: [dr, prof, g, gđa, npr, tj, tzv, br, ul, sv]
