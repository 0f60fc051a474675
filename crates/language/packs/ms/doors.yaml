# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["buka kunci"]
  entrances: ["pintu", "pagar", "garaj"]
  guards: ["kunci", "penggera"]
  appliances: ["lampu", "kipas"]
