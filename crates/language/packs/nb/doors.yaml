# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*åpner", "lås opp"]
  entrances: ["*dør", "*dører", "*døren", "*døra", "dør*", "ytterdor", "port", "porten", "garasje*", "grind", "grinda"]
  guards: ["*lås", "*låsen", "innbruddsalarm"]
  appliances: ["*lys", "*lyset", "*lampe", "*belysning"]
