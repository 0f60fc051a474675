words:
  joiners: ["a", "a pak", "a potom", "a také"]
