words:
  joiners: ["và", "rồi", "sau đó"]
