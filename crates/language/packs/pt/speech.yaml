voice: pt_PT-tugão-medium
regions:
  pt-BR: { voice: pt_BR-faber-medium, espeak: pt-br }
words:
  abbreviations: [Sr, Sra, Srta, Srs, Dr, Dra, Prof, Profa, Eng, Exmo, Exma, Av, Sta, Sto, pág, núm,
    aprox, ex, tel, art, cap]
