words:
  negations: [വേണ്ട]
