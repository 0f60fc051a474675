replies:
  shall_i: "Skal jeg {{ action }}?"
  needs_approval: "Det må godkjennes i cockpiten eller på kommandolinjen."
  not_approved: "Det ble ikke godkjent, så jeg gjorde det ikke."
  i_will_not: "Greit, da lar jeg være."
  question_expired: "Spørsmålet har utløpt. Be meg igjen."
  okay: "Greit."
  one_moment: "Et øyeblikk."
  done: "Utført."
  did_not_work: "Det virket ikke."
  nothing_done: "Det kan jeg ikke, så jeg har ikke gjort noe."
  apology: "Beklager, noe gikk galt. Prøv igjen."
  cannot_confirm_here: "Det må bekreftes, og det går ikke herfra."

words:
  false_friends: [er]
  agreement: [ja, jo, jepp, javisst, greit]
  "yes": [selvfølgelig, gjerne, bekreft, gjør det, absolutt]
  "no": [nei, avbryt, la være, helst ikke, glem det, ikke nå, ikke gjør det, absolutt ikke]
  courtesy: [takk, vær så snill]
  plain_no: [nei]
