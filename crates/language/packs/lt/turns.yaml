words:
  joiners: ["ir", "ir tada", "paskui"]
