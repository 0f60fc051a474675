# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["desblokeatu"]
  entrances: ["atea", "ateak", "atearen", "ataka", "garaje*"]
  guards: ["sarraila*", "alarma"]
  appliances: ["argia", "argiak", "lanpara"]
