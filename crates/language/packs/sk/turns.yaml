words:
  joiners: ["a", "a potom", "a tiež"]
