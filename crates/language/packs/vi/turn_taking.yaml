words:
  stops: [dừng, dừng lại, im đi, đủ rồi, khoan, chờ đã, không]
  around_a_stop: [làm ơn, cảm ơn, ạ, nhé]
