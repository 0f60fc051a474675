voice: ru_RU-denis-medium
words:
  abbreviations: [ул, пр, им, св, проф, тов, см, напр, ок, д, кв]
