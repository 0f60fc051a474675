# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["*ปลดล็อ*"]
  entrances: ["*ประตู*", "*โรงรถ*"]
  guards: ["*ล็อค*", "*ล็อก*", "*กลอน*", "*กันขโมย*"]
  appliances: ["*โคมไฟ*", "*หลอดไฟ*", "ไฟ*", "*พัดลม*", "*กริ่ง*"]
