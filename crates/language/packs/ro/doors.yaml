# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["descuie*", "deblo*"]
  entrances: ["ușa", "ușă", "uși", "ușii", "uşa", "uşă", "poarta", "poartă", "porți", "porții", "barieră", "bariera", "garaj*"]
  guards: ["încuietoare*", "yala", "yală", "broasca", "alarma", "alarmă"]
  appliances: ["lumina", "lumină", "lumini*", "lampa", "lampă", "bec", "becul", "sonerie"]
