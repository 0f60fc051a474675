replies:
  shall_i: "{{ action | capitalised }}. Megerősíted?"
  needs_approval: "Ehhez jóváhagyás kell a vezérlőpulton vagy a parancssorban."
  not_approved: "Nem hagyták jóvá, ezért nem tettem meg."
  i_will_not: "Rendben, nem teszem meg."
  question_expired: "A kérdés lejárt. Kérd újra."
  okay: "Rendben."
  one_moment: "Egy pillanat."
  done: "Kész."
  did_not_work: "Ez nem sikerült."
  nothing_done: "Ezt nem tudom megtenni, ezért nem csináltam semmit."
  apology: "Elnézést, valami hiba történt. Próbáld újra."
  cannot_confirm_here: "Ehhez megerősítés kell, amit innen nem fogadhatok el."

words:
  false_friends: ["no"]
  agreement: [igen, persze, rendben, oké, jó]
  "yes": [természetesen, megerősítem, csináld, mehet]
  "no": [nem, ne, mégse, mégsem, inkább ne, most ne, hagyd, ne csináld]
  courtesy: [kérlek, kérem, köszönöm, köszi, légy szíves]
  plain_no: [nem]
