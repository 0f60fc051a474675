# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*avaja"]
  entrances: ["uks", "*välisuks", "*tagauks", "*esiuks", "ukse", "välisukse", "*värav*", "garaaž*"]
  guards: ["*lukk", "*luku"]
  appliances: ["*tuli", "*tuled", "*valgus*", "uksekell"]
