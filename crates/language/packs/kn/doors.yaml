# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["ಅನ್ಲಾಕ್"]
  entrances: ["ಬಾಗಿಲ*", "ಗೇಟ*", "ಗ್ಯಾರೇಜ*"]
  guards: ["ಬೀಗ"]
  appliances: ["ದೀಪ", "ಲೈಟ*"]
