voice: hu_HU-anna-medium
ordinal_dots: true
words:
  abbreviations: [dr, prof, id, ifj, özv, kb, pl, ill, ún]
