# The expression on a client's face.

replies:
  face: 'cara {{ {"neutral": "de siempre", "happy": "feliz", "sad": "triste", "angry": "de enfado", "surprised": "de sorpresa", "thinking": "pensativa", "sleepy": "de sueño", "love": "de amor", "fear": "de miedo", "disgust": "de asco"}[mood] }}'
  shown: 'Esta es mi {% include "mood.face" %}.'
  to_show: 'poner mi {% include "mood.face" %}'

lists:
  mood:
    values:
      - {in: "(neutra[l]|normal)", out: neutral}
      - {in: "(feliz|alegre|content(o|a)|alegría)", out: happy}
      - {in: "triste[za]", out: sad}
      - {in: "(enfadad(o|a)|enojad(o|a)|enfado|enojo)", out: angry}
      - {in: "(sorprendid(o|a)|sorpresa)", out: surprised}
      - {in: "pensativ(o|a)", out: thinking}
      - {in: "(cansad(o|a)|sueño)", out: sleepy}
      - {in: "(enamorad(o|a)|amor)", out: love}
      - {in: "(asustad(o|a)|miedo)", out: fear}
      - {in: "asco", out: disgust}

intents:
  SetMood:
    data:
      - sentences: ["(ponte|muéstrate) {mood}", "(pon|poner|haz|muestra[me]) [una|tu] cara [de] {mood}"]
