words:
  joiners: ["ואז", "וגם", "ואחר כך"]
