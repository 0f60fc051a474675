words:
  things: [ljós, ljósið, ljósin, lamp-, hurð-, glugg-]
  timers: [teljar-, vekjaraklukk-]
