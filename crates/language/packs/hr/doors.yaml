# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["otključ*"]
  entrances: ["vrata", "kapij*", "garaž*", "rampa"]
  guards: ["brava", "brave"]
  appliances: ["svjetl*", "rasvjeta", "lampa", "zvono"]
