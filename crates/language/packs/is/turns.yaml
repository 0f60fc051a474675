words:
  joiners: ["og", "og svo", "og síðan"]
