words:
  joiners: ["agus", "agus ansin"]
