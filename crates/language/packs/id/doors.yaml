# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["buka kunci"]
  entrances: ["pintu", "gerbang", "pagar", "garasi"]
  guards: ["kunci", "gembok"]
  appliances: ["lampu", "kipas"]
