words:
  joiners: ["и", "i", "затим", "zatim"]
