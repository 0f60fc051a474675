replies:
  shall_i: "Czy mam {{ action }}?"
  needs_approval: "To wymaga zatwierdzenia w kokpicie lub w wierszu poleceń."
  not_approved: "Nie zatwierdzono tego, więc nie zostało wykonane."
  i_will_not: "Dobrze, nie zrobię tego."
  question_expired: "To pytanie wygasło. Poproś jeszcze raz."
  okay: "Dobrze."
  one_moment: "Chwileczkę."
  done: "Gotowe."
  did_not_work: "To się nie udało."
  nothing_done: "Nie mogę tego zrobić, więc nic się nie zmieniło."
  apology: "Przepraszam, coś poszło nie tak. Spróbuj ponownie."
  cannot_confirm_here: "To wymaga potwierdzenia, którego nie mogę stąd przyjąć."

words:
  false_friends: ["no"]
  agreement: [tak, jasne, dobrze, dobra, okej]
  "yes": [oczywiście, potwierdzam, zgoda, zrób to, pewnie, no tak, tak jest]
  "no": [nie, anuluj, nie rób tego, lepiej nie, nieważne, zostaw, nie teraz, nie trzeba,
    oczywiście że nie]
  courtesy: [proszę, poproszę, dziękuję, dzięki]
  plain_no: [nie]
