voice: af_ZA-google-medium
words:
  abbreviations: [mnr, mev, me, dr, prof, bv, nr]
