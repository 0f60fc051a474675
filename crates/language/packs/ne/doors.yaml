# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["अनलक"]
  entrances: ["ढोका*", "गेट", "ग्यारेज"]
  guards: ["ताल्चा"]
  appliances: ["बत्ती", "पंखा"]
