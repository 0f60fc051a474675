words:
  joiners: ["र", "अनि"]
