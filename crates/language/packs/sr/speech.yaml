ordinal_dots: true
words:
  abbreviations: [dr, prof, npr, tj, tzv, br, ul, sv, др, проф, нпр, тј, тзв, бр, ул, св]
