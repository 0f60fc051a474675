words:
  joiners: ["i", "i després", "i també"]
