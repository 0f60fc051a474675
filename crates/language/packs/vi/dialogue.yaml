replies:
  shall_i: "Bạn có muốn {{ action }} không?"
  needs_approval: "Việc đó cần được phê duyệt trong bảng điều khiển hoặc trên dòng lệnh."
  not_approved: "Việc đó không được phê duyệt, nên tôi chưa làm."
  i_will_not: "Được, tôi sẽ không làm."
  question_expired: "Câu hỏi đó đã hết hạn. Hãy yêu cầu lại."
  okay: "Được."
  one_moment: "Chờ một chút."
  done: "Xong rồi."
  did_not_work: "Việc đó không thành công."
  nothing_done: "Tôi không làm được việc đó, nên tôi chưa làm gì cả."
  apology: "Xin lỗi, đã có lỗi. Hãy thử lại."
  cannot_confirm_here: "Việc đó cần xác nhận, nhưng tôi không thể nhận từ đây."

words:
  agreement: [có, vâng, ừ, được]
  "yes": [đồng ý, xác nhận, đúng rồi, làm đi, tất nhiên]
  "no": [không, đừng, hủy, thôi, không cần, không được, đừng làm]
  courtesy: [làm ơn, cảm ơn, ạ, nhé]
  plain_no: [không]
