# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["odemk*", "otvírač*", "bzučák*"]
  entrances: ["dveře", "dveří", "dvere", "vrata", "vrat", "brána", "brány", "brana", "branka", "branky", "závora", "garáž*", "garaz*"]
  guards: ["zámek", "zámku", "zamek"]
  appliances: ["světl*", "svetl*", "osvětlení", "lampa", "ventilátor", "zvonek"]
