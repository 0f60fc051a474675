words:
  things: [светл-, ламп-, врата, прозор-, грејањ-, svetl-, lamp-, vrata, prozor-, grejanj-]
  timers: [тајмер-, подсет-, tajmer-, podset-]
