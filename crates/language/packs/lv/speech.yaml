voice: lv_LV-aivars-medium
ordinal_dots: true
words:
  abbreviations: [dr, prof, piem, nr, plkst]
