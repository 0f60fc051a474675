# The words in a thing's name that make it a way into the house. A name may be in any language, so
# the lists of every pack always count: leave out a word that is common and harmless in another.
# Case is ignored, and accents are not. A `*` at either end lets more letters join the word there.

words:
  # These let somebody in, whatever else the name says.
  openers: ["buzzer", "deadbolt", "disarm", "opener", "unlatch", "unlock", "door strike", "door release"]
  # So do these, unless the name also has an appliance.
  entrances: ["*door", "*doors", "garage*", "gate", "gates", "frontgate", "backgate", "sidegate", "barrier"]
  # The same, for what is not itself a door.
  guards: ["alarm", "lock", "locks", "doorlock", "smartlock", "maglock", "latch", "security"]
  # What is only near an entrance, as in "Garage Lights".
  appliances: ["clock", "fan", "heater", "lamp", "lamps", "light", "lighting", "lights", "floodlight", "spotlight"]
  # These are passed over, though a list of some language would take them.
  lookalikes: ["indoor", "indoors", "outdoor", "outdoors", "usb port", "poe port", "port poe", "lan port", "switch port", "hub port", "charge port", "charging port", "port forward*"]
  # A cover that has no device class is harmless only if it is one of these two.
  shades: ["awning", "awnings", "blind", "blinds", "curtain", "curtains", "damper", "shade", "shades", "shutter", "shutters"]
  windows: ["window", "windows", "skylight"]
