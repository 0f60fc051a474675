replies:
  shall_i: "Mám {{ action }}?"
  needs_approval: "To je třeba schválit v kokpitu nebo na příkazovém řádku."
  not_approved: "Nebylo to schváleno, takže se to neprovedlo."
  i_will_not: "Dobře, neudělám to."
  question_expired: "Ta otázka už vypršela. Řekněte mi to znovu."
  okay: "Dobře."
  one_moment: "Moment."
  done: "Hotovo."
  did_not_work: "To se nepovedlo."
  nothing_done: "To neumím, takže se nic nezměnilo."
  apology: "Omlouvám se, něco se pokazilo. Zkuste to znovu."
  cannot_confirm_here: "To vyžaduje potvrzení, které odsud nemohu přijmout."

words:
  false_friends: ["no"]
  agreement: [ano, jo, jasně, dobře]
  "yes": [jistě, určitě, samozřejmě, potvrzuji, potvrdit, udělej to, souhlasím]
  "no": [ne, zrušit, zruš, nedělej to, raději ne, radši ne, nech to být, teď ne, určitě ne]
  courtesy: [prosím, děkuji, děkuju, díky]
  plain_no: [ne]
