replies:
  shall_i: "Trebam li {{ action }}?"
  needs_approval: "Za to treba odobrenje na upravljačkoj ploči ili u naredbenom retku."
  not_approved: "Nije odobreno, pa nije izvršeno."
  i_will_not: "U redu, neću."
  question_expired: "To je pitanje isteklo. Zatražite ponovno."
  okay: "U redu."
  one_moment: "Trenutak."
  done: "Gotovo."
  did_not_work: "To nije uspjelo."
  nothing_done: "To ne mogu učiniti, pa se ništa nije promijenilo."
  apology: "Oprostite, nešto je pošlo po zlu. Pokušajte ponovno."
  cannot_confirm_here: "Za to treba potvrda, koju odavde ne mogu prihvatiti."

words:
  agreement: [da, može, u redu, dobro]
  "yes": [naravno, svakako, potvrđujem, učini to, napravi to]
  "no": [ne, nemoj, odustani, otkaži, ne sada, bolje ne, ne treba, naravno da ne, ne može]
  courtesy: [molim, molim te, hvala]
  plain_no: [ne]
