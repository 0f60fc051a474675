words:
  negations: [નહીં]
