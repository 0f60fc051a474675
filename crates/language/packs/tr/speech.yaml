ordinal_dots: true
words:
  abbreviations: [Dr, Prof, Doç, Av, Sn, Cad, Sok, Mah, "No", örn]
  after_ordinals: [Sokak, Cadde, Kat, Dünya, Bölüm, Sınıf]
