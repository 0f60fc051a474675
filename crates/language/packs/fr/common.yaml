replies:
  point: ","
  list: '{% for item in items %}{{ "" if loop.first else " et " if loop.last else ", " }}{{ item }}{% endfor %}'

skip_words: ["s'il te plaît", "s'il vous plaît", "stp", "svp", "euh"]

words:
  openings: ["hé", "salut", "bonjour", "ok", "d'accord", "alors", "et", "bon", "oui", "non", "maintenant", "merci", "pardon"]
  closings: ["merci", "pour moi", "maintenant", "tout de suite"]
  polite_openings: ["peux-tu", "tu peux", "pourrais-tu", "pouvez-vous", "pourriez-vous", "est-ce que tu peux"]
  articles: []
  "true": ["oui", "vrai", "allumé"]
  "false": ["non", "faux", "éteint"]
  negations: ["ne", "pas", "jamais", "rien", "personne", "sans"]
  weighty: ["minuteur", "demain", "aujourd'hui", "lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"]

spellings:
  "%": "pour cent"
  "pourcent": "pour cent"
  "pourcents": "pour cent"
  "°": "degrés"
  "&": "et"
  # They sound the same, and a recogniser writes either.
  "allumes": "allume"
  "fermes": "ferme"
  "ouvres": "ouvre"
  "baisses": "baisse"
  "montes": "monte"
  "augmentes": "augmente"
  "diminues": "diminue"
  "règles": "règle"
  "arrêtes": "arrête"
  "lances": "lance"
  "démarres": "démarre"
  "actives": "active"
  "désactives": "désactive"
  "verrouilles": "verrouille"
  "déverrouilles": "déverrouille"
  "annules": "annule"

lists:
  number: {range: {from: -1000000000, to: 1000000000, fractions: any}}
  text: {wildcard: true}
