voice: ca_ES-upc_ona-medium
words:
  abbreviations: [Sr, Sra, Dr, Dra, Av, pàg, núm, aprox, ex, tel]
