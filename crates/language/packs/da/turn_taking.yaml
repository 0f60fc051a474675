words:
  stops: [stands, stille, ti stille, vent, hold op, det er nok, nej]
  around_a_stop: [tak, venligst]
