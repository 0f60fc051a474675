replies:
  shall_i: "Ali naj {{ action }}?"
  needs_approval: "Za to je potrebna odobritev na nadzorni plošči ali v ukazni vrstici."
  not_approved: "Ni bilo odobreno, zato ni bilo izvedeno."
  i_will_not: "V redu, ne bom."
  question_expired: "To vprašanje je poteklo. Prosite še enkrat."
  okay: "V redu."
  one_moment: "Trenutek."
  done: "Opravljeno."
  did_not_work: "To ni uspelo."
  nothing_done: "Tega ne morem narediti, zato se ni nič spremenilo."
  apology: "Oprostite, nekaj je šlo narobe. Poskusite znova."
  cannot_confirm_here: "Za to je potrebna potrditev, ki je od tu ne morem sprejeti."

words:
  false_friends: ["no"]
  agreement: [da, ja, v redu, prav]
  "yes": [seveda, potrjujem, potrdi, naredi to]
  "no": [ne, prekliči, nikar, ne zdaj, raje ne, pusti, seveda ne]
  courtesy: [prosim, hvala]
  plain_no: [ne]
