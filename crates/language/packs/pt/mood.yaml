# The expression on a client's face.

replies:
  face: 'cara {{ {"neutral": "de sempre", "happy": "feliz", "sad": "triste", "angry": "zangada", "surprised": "de surpresa", "thinking": "pensativa", "sleepy": "de sono", "love": "apaixonada", "fear": "de medo", "disgust": "de nojo"}[mood] }}'
  shown: 'Esta é a minha {% include "mood.face" %}.'
  to_show: 'fazer a minha {% include "mood.face" %}'

lists:
  mood:
    values:
      - {in: "(neutr(o|a)|normal)", out: neutral}
      - {in: "(feliz|alegre|contente)", out: happy}
      - {in: "triste", out: sad}
      - {in: "(zangad(o|a)|brav(o|a)|raiva)", out: angry}
      - {in: "(surpres(o|a)|surpreendid(o|a))", out: surprised}
      - {in: "pensativ(o|a)", out: thinking}
      - {in: "(cansad(o|a)|sono)", out: sleepy}
      - {in: "apaixonad(o|a)", out: love}
      - {in: "(assustad(o|a)|medo)", out: fear}
      - {in: "nojo", out: disgust}

intents:
  SetMood:
    data:
      - sentences: ["(fica|fique) {mood}", "(faz|faça|fazer|mostr(a|e) [me]) [uma|a (tua|sua)] cara [de] {mood}"]
