words:
  things: [lampu-, pintu-, jendela-, tirai-, kipas-, termostat]
  timers: [timer-, pengatur waktu, alarm, ingatkan]
