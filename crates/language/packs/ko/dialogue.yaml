replies:
  shall_i: "{{ action | capitalised }}?"
  needs_approval: "관리 화면이나 명령줄에서 승인이 필요합니다."
  not_approved: "승인되지 않아서 실행하지 않았습니다."
  i_will_not: "알겠습니다. 하지 않겠습니다."
  question_expired: "질문이 만료되었습니다. 다시 말씀해 주세요."
  okay: "알겠습니다."
  one_moment: "잠시만요."
  done: "완료했습니다."
  did_not_work: "실패했습니다."
  nothing_done: "그건 할 수 없어서 아무것도 하지 않았습니다."
  apology: "죄송합니다. 문제가 생겼습니다. 다시 시도해 주세요."
  cannot_confirm_here: "확인이 필요하지만 여기서는 받을 수 없습니다."

words:
  agreement: [네, 예, 응, 그래, 좋아, 좋아요]
  "yes": [그래요, 확인, 물론, 해줘, 해 줘, 해 주세요]
  "no": [아니, 아니요, 아니오, 아뇨, 아니야, 취소, 취소해, 하지 마, 하지마, 하지 마세요, 안 돼, 됐어]
  courtesy: [제발, 고마워, 감사합니다]
  plain_no: [아니]
