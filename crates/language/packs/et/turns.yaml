words:
  joiners: ["ja", "ning", "ja siis"]
