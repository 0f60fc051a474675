replies:
  shall_i: "Ar {{ action }}?"
  needs_approval: "Tai reikia patvirtinti valdymo skydelyje arba komandų eilutėje."
  not_approved: "Tai nebuvo patvirtinta, todėl to nedariau."
  i_will_not: "Gerai, nedarysiu."
  question_expired: "Šis klausimas nebegalioja. Paprašykite dar kartą."
  okay: "Gerai."
  one_moment: "Akimirką."
  done: "Atlikta."
  did_not_work: "Nepavyko."
  nothing_done: "Negaliu to padaryti, todėl nieko nedariau."
  apology: "Atsiprašau, kažkas nepavyko. Bandykite dar kartą."
  cannot_confirm_here: "Tam reikia patvirtinimo, kurio iš čia negaliu priimti."

words:
  agreement: [taip, gerai]
  "yes": [žinoma, aišku, patvirtinu, daryk]
  "no": [ne, atšauk, atšaukti, nereikia, nedaryk, ne dabar, geriau ne]
  courtesy: [prašau, ačiū]
  plain_no: [ne]
