# The expression on a client's face.

replies:
  shown: "{% if mood == 'neutral' %}Back to my usual face.{% else %}Here's my {{ {'love': 'loving', 'fear': 'frightened', 'disgust': 'disgusted'}[mood] or mood }} face.{% endif %}"
  # It follows "Shall I".
  to_show: "change my mood to {{ mood }}"

lists:
  mood:
    values:
      - {in: "(neutral|normal|calm)", out: neutral}
      - {in: "(happy|cheerful|glad)", out: happy}
      - {in: "(sad|unhappy)", out: sad}
      - {in: "(angry|mad|cross)", out: angry}
      - {in: "surprised", out: surprised}
      - {in: "(thinking|thoughtful)", out: thinking}
      - {in: "(sleepy|tired)", out: sleepy}
      - {in: "(love|loving)", out: love}
      - {in: "(fear|afraid|scared)", out: fear}
      - {in: "(disgust|disgusted)", out: disgust}

intents:
  SetMood:
    data:
      - sentences:
          - "(look|be|act) {mood}"
          - "(make|show [me]|put on) [your] {mood} face"
          - "(set|change) [your] mood to {mood}"
