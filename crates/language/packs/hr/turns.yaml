words:
  joiners: ["i", "pa", "zatim", "i onda"]
