words:
  joiners: ["और", "फिर"]
