voice: it_IT-paola-medium
words:
  abbreviations: [Sig, Sigg, Sig.ra, Dott, Dott.ssa, Prof, Ing, Avv, "On", pag, es, ca, tel, art]
