# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*åbner", "lås op"]
  entrances: ["*dør", "*døre", "*døren", "dør*", "hoveddor", "port", "porten", "garage*", "*låge", "*lågen", "indkørselsport", "skydeport"]
  guards: ["*lås", "*låsen", "tyverialarm"]
  appliances: ["*lys", "*lyset", "*lampe", "*belysning", "dørklokke*"]
