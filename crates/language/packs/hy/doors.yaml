# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["ապակողպ*"]
  entrances: ["դուռ*", "դռան", "դռներ*", "դարպաս*", "ավտոտնակ*"]
  guards: ["կողպեք*"]
  appliances: ["լույս*", "լամպ*"]
