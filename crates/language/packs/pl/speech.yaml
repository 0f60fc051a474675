voice: pl_PL-gosia-medium
ordinal_dots: true
words:
  abbreviations: [dr, prof, mgr, inż, np, tj, tzw, ul, al, św, ok, godz, nr, m.in]
