# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*nyitó"]
  entrances: ["*ajtó*", "*ajto", "*kapu", "kapu*", "garázs*", "garazs*", "sorompó"]
  guards: ["*zár", "riasztó*"]
  appliances: ["*lámpa", "*lámpák", "*világítás", "*fény", "*csengő"]
