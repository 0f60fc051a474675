words:
  joiners: ["dan", "kemudian", "lepas itu"]
