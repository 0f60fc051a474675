replies:
  shall_i: "Moet ek {{ action }}?"
  needs_approval: "Dit moet in die beheerpaneel of op die opdragreël goedgekeur word."
  not_approved: "Dit is nie goedgekeur nie, so ek het dit nie gedoen nie."
  i_will_not: "Goed, ek sal nie."
  question_expired: "Daardie vraag het verval. Vra my asseblief weer."
  okay: "Goed."
  one_moment: "Net 'n oomblik."
  done: "Klaar."
  did_not_work: "Dit het nie gewerk nie."
  nothing_done: "Ek kan dit nie doen nie, so ek het niks gedoen nie."
  apology: "Jammer, iets het skeefgeloop. Probeer asseblief weer."
  cannot_confirm_here: "Dit moet bevestig word, en dit kan nie van hier af nie."

words:
  agreement: [ja, reg so, goed]
  "yes": [natuurlik, beslis, bevestig, doen dit]
  "no": [nee, kanselleer, los dit, moenie, nie nou nie, liewer nie, beslis nie]
  courtesy: [asseblief, dankie]
  plain_no: [nee]
