# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["अनलॉक"]
  entrances: ["दरवा*", "द्वार", "गेट", "फाटक", "गैरेज", "गैराज"]
  guards: ["ताला", "ताले", "लॉक", "अलार्म"]
  appliances: ["बत्ती", "लाइट", "लैंप", "पंखा", "घंटी"]
