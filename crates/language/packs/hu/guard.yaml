words:
  things: [-lámp-, villany-, világítás-, -ajtó-, ablak-, redőny-, fűtés-, termosztát-, ventilátor-]
  timers: [időzítő-, ébresztő-, emlékeztes-]
