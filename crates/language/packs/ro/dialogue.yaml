replies:
  shall_i: "Să {{ action }}?"
  needs_approval: "E nevoie de aprobare în panoul de control sau din linia de comandă."
  not_approved: "Nu a fost aprobat, așa că nu am făcut-o."
  i_will_not: "Bine, nu o fac."
  question_expired: "Întrebarea a expirat. Cere-mi din nou."
  okay: "Bine."
  one_moment: "Un moment."
  done: "Gata."
  did_not_work: "Nu a funcționat."
  nothing_done: "Nu pot face asta, așa că nu am făcut nimic."
  apology: "Scuze, ceva nu a mers. Încearcă din nou."
  cannot_confirm_here: "E nevoie de o confirmare, pe care nu o pot accepta de aici."

words:
  agreement: [da, bine, sigur, în regulă]
  "yes": [desigur, bineînțeles, confirm, fă-o, de acord]
  "no": [nu, anulează, lasă, nu acum, mai bine nu, sigur că nu, renunță]
  courtesy: [te rog, vă rog, mulțumesc, mersi]
  plain_no: [nu]
