# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["פותחן"]
  entrances: ["*דלת", "*דלתות", "שער", "השער", "*מוסך", "*חניה"]
  guards: ["*מנעול", "*אזעקה"]
  appliances: ["אור", "אורות", "*מנורה", "מנורת", "*תאורה", "תאורת", "מאוורר"]
