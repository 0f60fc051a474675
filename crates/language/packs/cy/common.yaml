words:
  negations: [paid, peidiwch]
