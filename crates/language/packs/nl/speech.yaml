voice: nl_NL-pim-medium
regions:
  nl-BE: { voice: nl_BE-nathalie-medium }
words:
  abbreviations: [dhr, mevr, mw, mr, dr, drs, ir, ing, prof, St, bijv, bv, ca, nr, blz, incl, excl,
    evt, tel, resp, zgn, max]
