replies:
  shall_i: "He de fer això: {{ action }}?"
  needs_approval: "Cal aprovar-ho al tauler de control o a la línia d'ordres."
  not_approved: "No s'ha aprovat, així que no ho he fet."
  i_will_not: "D'acord, no ho faig."
  question_expired: "La pregunta ha caducat. Torna-m'ho a demanar."
  okay: "D'acord."
  one_moment: "Un moment."
  done: "Fet."
  did_not_work: "No ha funcionat."
  nothing_done: "No ho puc fer, així que no he fet res."
  apology: "Perdona, alguna cosa ha fallat. Torna-ho a provar."
  cannot_confirm_here: "Cal una confirmació, que no puc acceptar des d'aquí."

words:
  agreement: [sí, d'acord, val, entesos]
  "yes": [és clar, per descomptat, endavant, fes-ho, confirmo]
  "no": ["no", cancel·la, deixa-ho, deixa-ho estar, ara no, millor que no, no ho facis,
    és clar que no]
  courtesy: [si us plau, sisplau, gràcies]
  plain_no: ["no"]
