words:
  negations: [არ, ნუ]
