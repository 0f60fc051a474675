words:
  negations: [ਨਹੀਂ, ਨਾ]
