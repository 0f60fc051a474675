voice: fi_FI-harri-medium
ordinal_dots: true
words:
  abbreviations: [esim, mm, ns, "n", klo, nro, prof, tri, ks, vrt, puh]
