replies:
  shall_i: "Skal jeg {{ action }}?"
  needs_approval: "Det skal godkendes i cockpittet eller på kommandolinjen."
  not_approved: "Det blev ikke godkendt, så jeg gjorde det ikke."
  i_will_not: "Okay, så lader jeg være."
  question_expired: "Spørgsmålet er udløbet. Bed mig igen."
  okay: "Okay."
  one_moment: "Et øjeblik."
  done: "Udført."
  did_not_work: "Det virkede ikke."
  nothing_done: "Det kan jeg ikke, så jeg har ikke gjort noget."
  apology: "Beklager, noget gik galt. Prøv igen."
  cannot_confirm_here: "Det skal bekræftes, og det kan ikke gøres herfra."

words:
  false_friends: [er]
  agreement: [ja, jo, jep, javist]
  "yes": [selvfølgelig, gerne, bekræft, gør det, helt sikkert]
  "no": [nej, annuller, lad være, hellere ikke, glem det, ikke nu, ellers tak]
  courtesy: [tak, venligst]
  plain_no: [nej]
