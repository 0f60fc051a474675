words:
  joiners: ["ve", "ve sonra", "ardından"]
