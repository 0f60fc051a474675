words:
  joiners: ["és", "majd", "aztán"]
