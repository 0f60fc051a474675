replies:
  shall_i: "Perlukah saya {{ action }}?"
  needs_approval: "Itu perlu kelulusan di panel kawalan atau di baris perintah."
  not_approved: "Itu tidak diluluskan, jadi saya tidak melakukannya."
  i_will_not: "Baik, saya tidak akan melakukannya."
  question_expired: "Soalan itu sudah tamat tempoh. Sila minta lagi."
  okay: "Baik."
  one_moment: "Sebentar."
  done: "Selesai."
  did_not_work: "Itu tidak berjaya."
  nothing_done: "Saya tidak dapat melakukannya, jadi saya tidak berbuat apa-apa."
  apology: "Maaf, ada masalah. Sila cuba lagi."
  cannot_confirm_here: "Itu perlu pengesahan, yang tidak dapat saya terima dari sini."

words:
  agreement: [ya, okey, baik]
  "yes": [tentu, boleh, setuju, teruskan, sahkan]
  "no": [tidak, tak, jangan, batal, batalkan, tak payah, tak nak, bukan sekarang]
  courtesy: [tolong, sila, terima kasih]
  plain_no: [tidak]
