replies:
  point: ","
  list: '{% for item in items %}{{ "" if loop.first else " und " if loop.last else ", " }}{{ item }}{% endfor %}'

skip_words: ["bitte", "mal", "doch", "einfach", "äh", "ähm"]

words:
  openings: ["hey", "hallo", "hi", "okay", "ok", "also", "und", "jetzt", "ja", "nein", "so", "ach", "danke", "entschuldigung"]
  closings: ["danke", "danke schön", "für mich", "jetzt", "sofort"]
  polite_openings: ["kannst du", "könntest du", "würdest du", "können sie", "könnten sie"]
  # Without its umlaut, the verb for tidying is the word for a room.
  remarks: ["^räum- die", "^räum- den", "^räum- das", "^räum- dein-", "^räum- bitte", "^räum- mal"]
  articles: []
  "true": ["an", "ein", "ja"]
  "false": ["aus", "nein"]
  negations: ["nicht", "nie", "niemals", "kein", "keine", "keinen", "nichts", "ohne"]
  weighty: ["timer", "später", "heute", "morgen", "montag", "dienstag", "mittwoch", "donnerstag", "freitag", "samstag", "sonntag"]

spellings:
  "%": "prozent"
  "°": "grad"
  "&": "und"
  "gibt's": "gibt es"
  "geht's": "geht es"

lists:
  number: {range: {from: -1000000000, to: 1000000000, fractions: any}}
  text: {wildcard: true}
