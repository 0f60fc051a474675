words:
  joiners: ["a", "ac", "ac yna", "wedyn"]
