words:
  joiners: ["en", "en dan", "daarna"]
