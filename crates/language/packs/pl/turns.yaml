words:
  joiners: ["i", "oraz", "a potem", "a następnie", "i potem"]
