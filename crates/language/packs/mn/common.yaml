words:
  negations: [битгий, бүү]
