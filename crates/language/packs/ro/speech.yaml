voice: ro_RO-mihai-medium
words:
  abbreviations: [dl, dna, dr, prof, str, nr, bd, aprox, ex, tel]
