words:
  joiners: ["dan", "lalu", "kemudian"]
