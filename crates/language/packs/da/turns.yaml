words:
  joiners: ["og", "og så", "og derefter"]
