# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["అన్లాక్"]
  entrances: ["తలుపు*", "గేట*", "గ్యారేజ*"]
  guards: ["తాళం"]
  appliances: ["లైట*", "దీపం"]
