words:
  joiners: ["そして", "それから"]
