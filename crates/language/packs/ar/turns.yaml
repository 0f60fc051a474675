words:
  joiners: ["و", "ثم"]
