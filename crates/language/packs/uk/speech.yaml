voice: uk_UA-lada-x_low
words:
  abbreviations: [вул, просп, ім, св, проф, див, напр, буд, кв]
