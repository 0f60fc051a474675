replies:
  shall_i: "Vai {{ action }}?"
  needs_approval: "Tas jāapstiprina vadības panelī vai komandrindā."
  not_approved: "Tas netika apstiprināts, tāpēc es to nedarīju."
  i_will_not: "Labi, nedarīšu."
  question_expired: "Šis jautājums vairs nav spēkā. Palūdziet vēlreiz."
  okay: "Labi."
  one_moment: "Mirklīti."
  done: "Gatavs."
  did_not_work: "Tas neizdevās."
  nothing_done: "Es to nevaru izdarīt, tāpēc neko nedarīju."
  apology: "Atvainojiet, kaut kas nogāja greizi. Mēģiniet vēlreiz."
  cannot_confirm_here: "Tam vajag apstiprinājumu, ko no šejienes nevaru pieņemt."

words:
  false_friends: ["no"]
  agreement: [jā, labi]
  "yes": [protams, noteikti, apstiprinu, dari to]
  "no": [nē, atcelt, atcel, nevajag, nedari to, ne tagad, labāk nē, noteikti nē]
  courtesy: [lūdzu, paldies]
  plain_no: [nē]
