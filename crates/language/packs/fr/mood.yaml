# The expression on a client's face.

replies:
  face: 'air {{ {"neutral": "habituel", "happy": "joyeux", "sad": "triste", "angry": "fâché", "surprised": "surpris", "thinking": "pensif", "sleepy": "endormi", "love": "amoureux", "fear": "effrayé", "disgust": "dégoûté"}[mood] }}'
  shown: 'Voici mon {% include "mood.face" %}.'
  to_show: 'prendre mon {% include "mood.face" %}'

lists:
  mood:
    values:
      - {in: "(neutre|normal[e])", out: neutral}
      - {in: "(joyeux|joyeuse|heureux|heureuse|content[e])", out: happy}
      - {in: "triste", out: sad}
      - {in: "(fâché[e]|en colère)", out: angry}
      - {in: "(surpris[e]|étonné[e])", out: surprised}
      - {in: "(pensif|pensive)", out: thinking}
      - {in: "(endormi[e]|fatigué[e])", out: sleepy}
      - {in: "(amoureux|amoureuse)", out: love}
      - {in: "(effrayé[e]|apeuré[e])", out: fear}
      - {in: "dégoûté[e]", out: disgust}

intents:
  SetMood:
    data:
      - sentences:
          - "(sois|aie l'air|(prends|prendre) (un|l'|ton) air) {mood}"
          - "(fais|faire|montre[r] [moi]) (une tête|un visage|ton visage) {mood}"
