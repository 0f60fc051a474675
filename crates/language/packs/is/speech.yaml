voice: is_IS-salka-medium
ordinal_dots: true
words:
  abbreviations: [dr, hr, sr, kl, nr, t.d]
