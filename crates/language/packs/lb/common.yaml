words:
  negations: [net, ni]
