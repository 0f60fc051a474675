replies:
  shall_i: "Je, {{ action }}?"
  needs_approval: "Hilo linahitaji idhini kwenye paneli ya udhibiti au mstari wa amri."
  not_approved: "Halikuidhinishwa, kwa hiyo sikulifanya."
  i_will_not: "Sawa, sitafanya."
  question_expired: "Muda wa swali hilo umeisha. Tafadhali omba tena."
  okay: "Sawa."
  one_moment: "Subiri kidogo."
  done: "Imekamilika."
  did_not_work: "Haikufanikiwa."
  nothing_done: "Siwezi kufanya hivyo, kwa hiyo sijafanya chochote."
  apology: "Samahani, kuna hitilafu. Tafadhali jaribu tena."
  cannot_confirm_here: "Hilo linahitaji uthibitisho, ambao siwezi kuupokea kutoka hapa."

words:
  agreement: [ndiyo, ndio, sawa]
  "yes": [hakika, thibitisha, endelea]
  "no": [hapana, la, ghairi, usifanye, si sasa]
  courtesy: [tafadhali, asante]
  plain_no: [hapana]
