# Forgiving a recogniser's slip in one word of a command. Sounds are compared by English spelling,
# so no other pack has this file.

words:
  # A word that is near one of these by sound may have been it. None of them starts a dictation.
  meant: [set, start, turn, switch, "off", open, close, lock, unlock, dim, activate, pause, resume,
    skip, next, previous, mute, unmute, cancel, stop, timer, timers, light, lights, brightness,
    volume, temperature, weather, status, track, minutes, seconds, hours, percent, degrees, for, to]
  # These are near one of them by sound, and are meant as they are.
  sound: [keep]
  # Heard exactly, one of these makes it safe to forgive a slip in another word.
  subjects: [timer, timers, reminder, light, lights, brightness, volume, music, temperature, weather, status]
  # "Deactivate" is no slip for "activate".
  opposing_prefixes: [un, de, re, dis]
  # With one of these endings, the speaker may be telling what was done: "turned off the fan".
  past_endings: [ed, d, ing]
