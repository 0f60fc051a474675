# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["திறப்பான்"]
  entrances: ["*கதவ*", "வாயில*", "கேட்*", "கேரேஜ*"]
  guards: ["பூட்ட*"]
  appliances: ["விளக்க*", "லைட*"]
