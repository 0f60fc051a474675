replies:
  forbidden: "In Ordnung, ich habe nichts geändert."
  hedged: "Das habe ich nicht ganz verstanden und deshalb nichts getan. Bedingungen und Wiederholungen kann ich nicht."
  missed: "„{{ words }}“ habe ich nicht verstanden und ausgelassen."

words:
  joiners: ["und", "dann", "danach", "anschließend", "außerdem", "sowie", "und auch", "und noch"]
  conditions: ["wenn", "falls", "sobald", "solange", "sofern", "bis", "bevor", "nachdem", "während", "jeden", "jede", "täglich", "immer", "später", "nachher", "bei sonnenuntergang", "bei sonnenaufgang"]
  limits: ["außer", "aber", "bis auf", "ausgenommen", "nur", "oder", "sondern", "stattdessen", "sagte", "sagt", "gesagt"]
  taking_back: ["nein", "nee", "warte", "moment", "halt", "ach nein", "ach nee", "quatsch", "ich meine", "ich meinte", "lieber", "doch nicht", "lieber nicht", "oder lieber", "vergiss es", "lass es", "egal", "war nur spaß"]
  waiting: ["warte"]
  forbidding: []
  negating: ["nicht", "nie", "niemals", "auf keinen fall", "bloß nicht"]
  reasons: ["ich bin", "ich gehe", "ich friere", "mir ist", "uns ist", "wir sind", "wir gehen", "es ist", "hier ist es", "weil"]
  thanks: ["danke", "danke schön", "danke dir", "vielen dank", "super", "perfekt"]
  courtesies: ["bitte", "wenn es geht", "wenn du kannst", "wenn möglich", "sei so gut", "guten morgen", "guten abend"]
  determiners: ["der", "die", "das", "den", "alle", "alles", "mein", "meine"]
