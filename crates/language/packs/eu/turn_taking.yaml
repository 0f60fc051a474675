words:
  stops: [gelditu, nahikoa, itxaron, ez]
  around_a_stop: [mesedez, eskerrik asko]
