# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["откључ*", "otključ*"]
  entrances: ["врата", "капиј*", "гараж*", "vrata", "kapij*", "garaž*"]
  guards: ["брава", "brava", "аларм"]
  appliances: ["светл*", "лампа", "svetl*", "lampa"]
