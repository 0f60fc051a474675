words:
  joiners: ["અને", "પછી"]
