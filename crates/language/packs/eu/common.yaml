words:
  negations: [ez]
