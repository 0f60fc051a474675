words:
  joiners: ["og", "og så", "og deretter"]
