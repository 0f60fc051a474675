voice: es_ES-davefx-medium
regions:
  es-MX: { voice: es_MX-ald-medium, espeak: es-419 }
  es-419: { voice: es_MX-ald-medium, espeak: es-419 }
words:
  abbreviations: [Sr, Sra, Srta, Sres, Sras, Dr, Dra, Dña, Lic, Ing, Prof, Av, Avda, EE, pág, núm,
    aprox, ej, tel, Sta, Sto, dpto, art, cap]
