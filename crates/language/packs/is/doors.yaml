# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*opnari", "aflæs*"]
  entrances: ["*hurð*", "*dyr", "*dyrnar", "hlið", "hliðið", "bílskúr*"]
  guards: ["*lás", "*lásinn", "þjófavörn"]
  appliances: ["*ljós", "*ljósið", "*lampi"]
