replies:
  shall_i: "Kas {{ action }}?"
  needs_approval: "See tuleb heaks kiita juhtpaneelil või käsureal."
  not_approved: "Seda ei kiidetud heaks, seega ma ei teinud seda."
  i_will_not: "Olgu, ma ei tee seda."
  question_expired: "See küsimus on aegunud. Palu uuesti."
  okay: "Olgu."
  one_moment: "Üks hetk."
  done: "Tehtud."
  did_not_work: "See ei õnnestunud."
  nothing_done: "Ma ei saa seda teha, seega ei teinud ma midagi."
  apology: "Vabandust, midagi läks valesti. Proovi uuesti."
  cannot_confirm_here: "See vajab kinnitust, mida ma siit vastu võtta ei saa."

words:
  false_friends: ["no"]
  agreement: [jah, jaa, olgu, hästi, okei]
  "yes": [muidugi, kindlasti, kinnitan, tee seda]
  "no": [ei, tühista, ära tee, mitte praegu, parem mitte, pole vaja, kindlasti mitte]
  courtesy: [palun, aitäh, tänan]
  plain_no: [ei]
