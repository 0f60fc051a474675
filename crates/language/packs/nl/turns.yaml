replies:
  forbidden: "Goed, ik heb niets veranderd."
  hedged: "Ik heb niet alles begrepen, dus ik heb niets gedaan. Ik kan niet op een voorwaarde wachten of iets herhalen."
  missed: "“{{ words }}” heb ik niet begrepen, dus dat heb ik overgeslagen."

words:
  joiners: ["en", "en dan", "daarna", "vervolgens", "en ook", "en verder"]
  conditions: ["als", "wanneer", "zodra", "zolang", "tenzij", "totdat", "voordat", "nadat", "terwijl", "indien", "elke", "iedere", "dagelijks", "later", "straks", "bij zonsondergang", "bij zonsopgang"]
  limits: ["behalve", "maar", "alleen", "of", "uitgezonderd", "zei", "zegt", "gezegd", "vroeg"]
  taking_back: ["nee", "wacht", "oh nee", "sorry", "ik bedoel", "liever", "toch niet", "of nee", "of toch", "laat maar", "vergeet het", "grapje"]
  waiting: ["wacht"]
  forbidding: []
  negating: ["niet", "nooit", "vooral niet"]
  reasons: ["ik ben", "ik ga", "ik heb het", "we zijn", "we gaan", "het is", "want", "omdat"]
  thanks: ["bedankt", "dank je", "dank je wel", "dank u", "top", "perfect"]
  courtesies: ["alsjeblieft", "alstublieft", "als het kan", "als je wilt", "goedemorgen", "goedenavond"]
  determiners: ["de", "het", "alle", "alles", "mijn"]
