words:
  joiners: ["e", "e despois", "e tamén"]
