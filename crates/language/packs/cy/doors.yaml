# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["datgloi"]
  entrances: ["drws", "ddrws", "drysau", "giât", "gât", "clwyd", "garej"]
  guards: ["clo", "larwm"]
  appliances: ["golau", "goleuadau"]
