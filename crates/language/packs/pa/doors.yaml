# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["ਅਨਲੌਕ"]
  entrances: ["ਦਰਵਾ*", "ਬੂਹਾ", "ਗੇਟ", "ਗੈਰਾਜ"]
  guards: ["ਤਾਲਾ", "ਜਿੰਦਰਾ"]
  appliances: ["ਬੱਤੀ", "ਲਾਈਟ", "ਪੱਖਾ"]
