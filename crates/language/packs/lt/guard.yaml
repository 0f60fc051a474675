words:
  things: [švies-, lemp-, dur-, lang-, šildym-, termostat-, ventiliator-]
  timers: [laikma-, žadintuv-, primink]
