# The expression on a client's face.

replies:
  face: '{{ {"neutral": "gewone", "happy": "blije", "sad": "verdrietige", "angry": "boze", "surprised": "verbaasde", "thinking": "nadenkende", "sleepy": "slaperige", "love": "verliefde", "fear": "bange", "disgust": "vieze"}[mood] }} gezicht'
  shown: 'Dit is mijn {% include "mood.face" %}.'
  to_show: 'mijn {% include "mood.face" %} opzetten'

lists:
  mood:
    values:
      - {in: "(neutraal|normaal|gewoon|neutrale|normale|gewone)", out: neutral}
      - {in: "(blij|vrolijk)[e]", out: happy}
      - {in: "(verdrietig|droevig)[e]", out: sad}
      - {in: "(boos|boze|kwaad)", out: angry}
      - {in: "(verbaasd|verrast)[e]", out: surprised}
      - {in: "nadenkend[e]", out: thinking}
      - {in: "(slaperig[e]|moe)", out: sleepy}
      - {in: "verliefd[e]", out: love}
      - {in: "bang[e]", out: fear}
      - {in: "(vies|vieze)", out: disgust}

intents:
  SetMood:
    data:
      - sentences:
          - "(kijk|wees) [eens] {mood}"
          - "(trek|maak|toon) [eens] (een|je) {mood} gezicht"
          - "zet je (stemming|humeur) op {mood}"
