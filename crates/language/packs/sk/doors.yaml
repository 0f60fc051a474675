# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["odomk*", "otvárač*"]
  entrances: ["dvere", "dverí", "vráta", "brána", "brány", "bránka", "závora", "garáž*"]
  guards: ["zámok", "zámka"]
  appliances: ["svetl*", "osvetlenie", "lampa", "zvonček"]
