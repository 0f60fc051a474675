replies:
  shall_i: "{{ action | capitalised }}. Onaylıyor musunuz?"
  needs_approval: "Bunun kontrol panelinden veya komut satırından onaylanması gerekiyor."
  not_approved: "Onaylanmadı, bu yüzden yapmadım."
  i_will_not: "Tamam, yapmıyorum."
  question_expired: "Bu sorunun süresi doldu. Lütfen tekrar isteyin."
  okay: "Tamam."
  one_moment: "Bir saniye."
  done: "Yapıldı."
  did_not_work: "Bu işe yaramadı."
  nothing_done: "Bunu yapamıyorum, bu yüzden hiçbir şey yapmadım."
  apology: "Üzgünüm, bir sorun oluştu. Lütfen tekrar deneyin."
  cannot_confirm_here: "Bunun için onay gerekiyor, ama buradan onay alamıyorum."

words:
  agreement: [evet, tamam, olur, peki]
  "yes": [tabii, tabii ki, elbette, onaylıyorum, onayla, yap]
  "no": [hayır, iptal, iptal et, yapma, vazgeç, vazgeçtim, olmaz, istemiyorum, boş ver, şimdi değil,
    gerek yok]
  courtesy: [lütfen, teşekkürler, teşekkür ederim, sağ ol]
  plain_no: [hayır]
