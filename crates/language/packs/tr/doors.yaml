# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["otomatiği", "kilit aç*"]
  entrances: ["kapı*", "kapi", "kapisi", "garaj*", "bariyer*"]
  guards: ["kilit*", "kilidi*"]
  appliances: ["ışık*", "ışığı", "lamba*", "aydınlatma*", "zili"]
