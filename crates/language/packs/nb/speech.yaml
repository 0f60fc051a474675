voice: no_NO-talesyntese-medium
ordinal_dots: true
words:
  abbreviations: [hr, dr, prof, ca, kl, nr, f.eks, bl.a, dvs, evt, inkl, ekskl, pga, tlf]
