words:
  negations: [ಬೇಡ]
