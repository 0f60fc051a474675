words:
  joiners: ["și", "apoi"]
