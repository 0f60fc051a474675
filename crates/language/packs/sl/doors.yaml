# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["odkleni*"]
  entrances: ["vrata", "vrat", "zapornica", "garaž*"]
  guards: ["ključavnic*"]
  appliances: ["luč", "luči", "svetilka", "zvonec"]
