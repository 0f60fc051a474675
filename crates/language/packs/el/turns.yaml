words:
  joiners: ["και", "και μετά"]
