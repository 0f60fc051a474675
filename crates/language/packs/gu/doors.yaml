# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["અનલોક"]
  entrances: ["દરવાજ*", "બારણ*", "ગેટ", "ગેરેજ"]
  guards: ["તાળું"]
  appliances: ["લાઇટ", "બત્તી", "પંખો"]
