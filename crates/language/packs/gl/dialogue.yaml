replies:
  shall_i: "Debo {{ action }}?"
  needs_approval: "Hai que aprobalo no panel de control ou na liña de ordes."
  not_approved: "Non se aprobou, así que non o fixen."
  i_will_not: "De acordo, non o fago."
  question_expired: "A pregunta caducou. Pídemo outra vez."
  okay: "De acordo."
  one_moment: "Un momento."
  done: "Feito."
  did_not_work: "Non funcionou."
  nothing_done: "Non podo facer iso, así que non fixen nada."
  apology: "Perdoa, algo fallou. Téntao de novo."
  cannot_confirm_here: "Fai falta unha confirmación, que non podo aceptar desde aquí."

words:
  false_friends: ["no", do]
  agreement: [si, vale, de acordo, claro]
  "yes": [por suposto, adiante, faino, confirmo]
  "no": [non, cancela, déixao, agora non, mellor non, non o fagas, claro que non]
  courtesy: [por favor, grazas]
  plain_no: [non]
