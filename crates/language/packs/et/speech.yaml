voice: et_EE-news-medium
ordinal_dots: true
words:
  abbreviations: [hr, pr, dr, prof, nt, nr, u, vt]
