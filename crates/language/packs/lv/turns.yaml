words:
  joiners: ["un", "un tad", "pēc tam"]
