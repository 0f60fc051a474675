voice: sv_SE-nst-medium
words:
  abbreviations: [dr, prof, ca, kl, nr, t.ex, bl.a, dvs, ev, inkl, exkl, pga, tel]
