voice: da_DK-talesyntese-medium
ordinal_dots: true
words:
  abbreviations: [hr, fr, dr, prof, ca, kl, nr, f.eks, bl.a, dvs, evt, inkl, ekskl, pga, tlf]
