replies:
  shall_i: "{{ action | capitalised }}?"
  needs_approval: "Se on hyväksyttävä ohjaamossa tai komentorivillä."
  not_approved: "Sitä ei hyväksytty, joten en tehnyt sitä."
  i_will_not: "Selvä, en tee sitä."
  question_expired: "Kysymys on vanhentunut. Pyydä uudelleen."
  okay: "Selvä."
  one_moment: "Hetkinen."
  done: "Valmis."
  did_not_work: "Se ei onnistunut."
  nothing_done: "En voi tehdä sitä, joten en tehnyt mitään."
  apology: "Anteeksi, jokin meni vikaan. Yritä uudelleen."
  cannot_confirm_here: "Se vaatii vahvistuksen, jota en voi hyväksyä täältä."

words:
  false_friends: ["no"]
  agreement: [kyllä, joo, juu, okei, selvä]
  "yes": [toki, tietysti, vahvistan, vahvista, tee se, sopii]
  "no": [ei, älä, peruuta, peru, anna olla, unohda, ei nyt, älä tee sitä]
  courtesy: [kiitos, kiitti, ole hyvä]
  plain_no: [ei]
