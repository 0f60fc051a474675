# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["fungua"]
  entrances: ["mlango", "milango", "lango", "geti", "gereji"]
  guards: ["kufuli"]
  appliances: ["taa", "feni"]
