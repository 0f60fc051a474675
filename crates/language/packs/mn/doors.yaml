# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["түгжээ тайл*"]
  entrances: ["хаалг*", "гараж*", "граш*"]
  guards: ["цоож*", "түгжээ*", "дохиолол"]
  appliances: ["гэрэл", "чийдэн"]
