# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["opspären"]
  entrances: ["dier", "hausdier", "garagendier", "dieren", "paart", "garage*"]
  guards: ["*schlass"]
  appliances: ["*luucht", "*luuchten"]
