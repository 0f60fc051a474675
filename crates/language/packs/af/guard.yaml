words:
  things: [lig, ligte, lamp-, -deur, -deure, venster-, gordyn-, waaier-]
  timers: [tydhouer-, wekker, herinner]
