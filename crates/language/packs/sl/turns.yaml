words:
  joiners: ["in", "nato", "in potem"]
