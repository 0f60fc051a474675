# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["atrakin*"]
  entrances: ["durys", "durų", "duris", "vartai", "vartų", "vartus", "varteliai", "vartelių", "garaž*"]
  guards: ["spyna", "spynos", "signalizacija"]
  appliances: ["švies*", "lempa", "apšvietimas"]
