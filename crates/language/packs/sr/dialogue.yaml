replies:
  shall_i: "Да ли да {{ action }}?"
  needs_approval: "За то је потребно одобрење на контролној табли или у командној линији."
  not_approved: "Није одобрено, па није извршено."
  i_will_not: "У реду, нећу."
  question_expired: "То питање је истекло. Затражите поново."
  okay: "У реду."
  one_moment: "Тренутак."
  done: "Готово."
  did_not_work: "То није успело."
  nothing_done: "То не могу да урадим, па се ништа није променило."
  apology: "Извините, нешто није у реду. Покушајте поново."
  cannot_confirm_here: "За то је потребна потврда, коју одавде не могу да прихватим."

words:
  agreement: [да, може, у реду, важи, da, može, u redu, važi]
  "yes": [наравно, свакако, потврђујем, уради то, naravno, svakako, potvrđujem, uradi to]
  "no": [не, немој, откажи, не сада, не треба, боље не, ne, nemoj, otkaži, ne sada, ne treba,
    bolje ne]
  courtesy: [молим, молим те, хвала, molim, molim te, hvala]
  plain_no: [не]
