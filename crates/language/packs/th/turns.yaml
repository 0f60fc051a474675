words:
  joiners: ["และ", "แล้วก็"]
