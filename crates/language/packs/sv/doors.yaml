# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*öppnare", "lås upp"]
  entrances: ["*dörr*", "ytterdorr", "port", "porten", "garage*", "*grind", "*grinden"]
  guards: ["*lås", "*låset", "larm", "larmet", "inbrottslarm"]
  appliances: ["*ljus", "*ljuset", "*lampa", "*lampor", "*belysning", "dörrklocka"]
