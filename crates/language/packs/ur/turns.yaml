words:
  joiners: ["اور", "پھر"]
