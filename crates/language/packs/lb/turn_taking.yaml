words:
  stops: [stopp, waart, nee]
  around_a_stop: [wann ech gelift, merci]
