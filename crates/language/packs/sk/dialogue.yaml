replies:
  shall_i: "Mám {{ action }}?"
  needs_approval: "To treba schváliť v kokpite alebo na príkazovom riadku."
  not_approved: "Nebolo to schválené, takže sa to nevykonalo."
  i_will_not: "Dobre, neurobím to."
  question_expired: "Tá otázka už vypršala. Povedzte mi to znova."
  okay: "Dobre."
  one_moment: "Moment."
  done: "Hotovo."
  did_not_work: "To sa nepodarilo."
  nothing_done: "To neviem urobiť, takže sa nič nezmenilo."
  apology: "Prepáčte, niečo sa pokazilo. Skúste to znova."
  cannot_confirm_here: "To vyžaduje potvrdenie, ktoré odtiaľto nemôžem prijať."

words:
  false_friends: ["no"]
  agreement: [áno, hej, jasné, dobre]
  "yes": [určite, samozrejme, potvrdzujem, potvrdiť, urob to, súhlasím]
  "no": [nie, zrušiť, zruš, nerob to, radšej nie, nechaj tak, teraz nie, určite nie]
  courtesy: [prosím, ďakujem, vďaka]
  plain_no: [nie]
