replies:
  shall_i: "Á ég að {{ action }}?"
  needs_approval: "Það þarf samþykki í stjórnborðinu eða á skipanalínunni."
  not_approved: "Það var ekki samþykkt, svo ég gerði það ekki."
  i_will_not: "Allt í lagi, ég geri það ekki."
  question_expired: "Spurningin er útrunnin. Biddu mig aftur."
  okay: "Allt í lagi."
  one_moment: "Augnablik."
  done: "Búið."
  did_not_work: "Það tókst ekki."
  nothing_done: "Ég get ekki gert það, svo ég gerði ekkert."
  apology: "Afsakið, eitthvað fór úrskeiðis. Reyndu aftur."
  cannot_confirm_here: "Það þarf staðfestingu sem ég get ekki tekið við héðan."

words:
  false_friends: [er, um]
  agreement: [já, allt í lagi]
  "yes": [auðvitað, endilega, staðfesta, gerðu það]
  "no": [nei, hætta við, hættu við, ekki núna, slepptu því, ekki gera það]
  courtesy: [takk, takk fyrir]
  plain_no: [nei]
