replies:
  shall_i: "Apakah saya harus {{ action }}?"
  needs_approval: "Itu perlu persetujuan di panel kontrol atau di baris perintah."
  not_approved: "Itu tidak disetujui, jadi tidak saya lakukan."
  i_will_not: "Baik, tidak saya lakukan."
  question_expired: "Pertanyaan itu sudah kedaluwarsa. Silakan minta lagi."
  okay: "Baik."
  one_moment: "Sebentar."
  done: "Selesai."
  did_not_work: "Itu tidak berhasil."
  nothing_done: "Saya tidak bisa melakukannya, jadi tidak ada yang saya lakukan."
  apology: "Maaf, terjadi kesalahan. Silakan coba lagi."
  cannot_confirm_here: "Itu perlu konfirmasi, yang tidak bisa saya terima dari sini."

words:
  agreement: [ya, iya, oke, baik]
  "yes": [tentu, tentu saja, boleh, setuju, lanjutkan, lakukan]
  "no": [tidak, jangan, nggak, enggak, batal, batalkan, tidak usah, tidak jadi, jangan sekarang]
  courtesy: [tolong, silakan, terima kasih, makasih]
  plain_no: [tidak]
