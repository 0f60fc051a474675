words:
  joiners: ["ja", "sekä", "ja sitten"]
