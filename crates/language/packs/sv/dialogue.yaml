replies:
  shall_i: "Ska jag {{ action }}?"
  needs_approval: "Det behöver godkännas i cockpit eller på kommandoraden."
  not_approved: "Det godkändes inte, så jag gjorde det inte."
  i_will_not: "Okej, då låter jag bli."
  question_expired: "Frågan har gått ut. Be mig igen."
  okay: "Okej."
  one_moment: "Ett ögonblick."
  done: "Klart."
  did_not_work: "Det fungerade inte."
  nothing_done: "Det kan jag inte göra, så jag har inte gjort något."
  apology: "Förlåt, något gick fel. Försök igen."
  cannot_confirm_here: "Det behöver bekräftas, och det går inte härifrån."

words:
  false_friends: [er]
  agreement: [ja, javisst, visst, japp, okej]
  "yes": [absolut, självklart, gärna, bekräfta, gör det, kör]
  "no": [nej, nä, avbryt, gör inte det, hellre inte, glöm det, inte nu, absolut inte, låt bli]
  courtesy: [tack, snälla, är du snäll]
  plain_no: [nej]
