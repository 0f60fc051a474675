words:
  things: [lampu-, pintu-, tingkap-, langsir-, kipas-, termostat]
  timers: [pemasa, penggera, ingatkan]
