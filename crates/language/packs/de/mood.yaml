# The expression on a client's face.

replies:
  face: '{{ {"neutral": "normales", "happy": "fröhliches", "sad": "trauriges", "angry": "wütendes", "surprised": "überraschtes", "thinking": "nachdenkliches", "sleepy": "müdes", "love": "verliebtes", "fear": "ängstliches", "disgust": "angewidertes"}[mood] }} Gesicht'
  shown: 'Hier ist mein {% include "mood.face" %}.'
  to_show: 'ein {% include "mood.face" %} machen'

lists:
  mood:
    values:
      - {in: "(neutral|normal)", out: neutral}
      - {in: "(fröhlich|glücklich|froh)", out: happy}
      - {in: "traurig", out: sad}
      - {in: "(wütend|böse|bös)", out: angry}
      - {in: "(überrascht|erstaunt)", out: surprised}
      - {in: "nachdenklich", out: thinking}
      - {in: "(müde|müd|schläfrig)", out: sleepy}
      - {in: "verliebt", out: love}
      - {in: "(ängstlich|erschrocken)", out: fear}
      - {in: "(angewidert|angeekelt)", out: disgust}

intents:
  SetMood:
    data:
      - sentences:
          - "(schau[e]|guck[e]|sei) {mood}"
          - "(mach[e]|zeig[e] [mir]) (ein|dein) {mood}es gesicht"
          - "(stell[e]|setz[e]) deine stimmung auf {mood}"
