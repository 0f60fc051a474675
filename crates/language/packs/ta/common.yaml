words:
  negations: [வேண்டாம்]
