replies:
  shall_i: "Devo {{ action }}?"
  needs_approval: "Serve un'approvazione nel cockpit o dalla riga di comando."
  not_approved: "Non è stato approvato, quindi non l'ho fatto."
  i_will_not: "Va bene, non lo faccio."
  question_expired: "La domanda è scaduta. Chiedimelo di nuovo."
  okay: "Va bene."
  one_moment: "Un momento."
  done: "Fatto."
  did_not_work: "Non ha funzionato."
  nothing_done: "Non posso farlo, quindi non ho fatto nulla."
  apology: "Scusa, qualcosa è andato storto. Riprova."
  cannot_confirm_here: "Serve una conferma, che non posso accettare da qui."

words:
  agreement: [sì, certo, va bene, d'accordo]
  "yes": [certamente, confermo, conferma, procedi, fallo, vai]
  "no": ["no", annulla, non farlo, lascia stare, lascia perdere, meglio di no, assolutamente no,
    certo che no, non ora]
  courtesy: [per favore, per piacere, grazie]
  plain_no: ["no"]
