words:
  negations: [వద్దు]
