# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["atslēgt"]
  entrances: ["*durvis", "*durvju", "*vārti", "*vārtu", "vārtiņi", "garāž*"]
  guards: ["slēdzene", "signalizācija"]
  appliances: ["gaisma*", "lampa", "apgaismojums"]
