# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["díghlasáil"]
  entrances: ["doras", "dhoras", "dorais", "doirse", "geata", "gheata", "garáiste", "gharáiste"]
  guards: ["aláram"]
  appliances: ["solas", "soilse", "lampa"]
