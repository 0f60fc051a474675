# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["mở khóa", "mở khoá"]
  entrances: ["cửa", "cổng", "gara", "nhà xe"]
  guards: ["khóa", "khoá", "báo động"]
  appliances: ["đèn", "quạt", "chuông"]
  lookalikes: ["cửa sổ"]
