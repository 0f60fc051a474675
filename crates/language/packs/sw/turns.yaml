words:
  joiners: ["na", "kisha", "halafu"]
