words:
  stops: [stopp, slutt, stille, vær stille, vent, det holder, nei]
  around_a_stop: [takk, vær så snill]
