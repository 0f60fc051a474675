replies:
  shall_i: "{{ action | capitalised }}か？"
  needs_approval: "管理画面かコマンドラインでの承認が必要です。"
  not_approved: "承認されなかったので、実行していません。"
  i_will_not: "わかりました。やめておきます。"
  question_expired: "その質問は期限切れです。もう一度言ってください。"
  okay: "わかりました。"
  one_moment: "少々お待ちください。"
  done: "完了しました。"
  did_not_work: "うまくいきませんでした。"
  nothing_done: "それはできないので、何もしていません。"
  apology: "すみません、問題が起きました。もう一度お試しください。"
  cannot_confirm_here: "確認が必要ですが、ここからは受け付けられません。"

words:
  agreement: [はい, うん, ええ, オーケー]
  "yes": [お願い, お願いします, おねがいします, もちろん, そうして, どうぞ, 了解]
  "no": [いいえ, いや, ううん, だめ, ダメ, やめて, キャンセル, しないで, やめておく, 結構です]
  courtesy: [ください, ありがとう, ありがとうございます]
  plain_no: [いいえ]
