words:
  agreement: [bai, ados]
  "yes": [noski]
  "no": [ez, utzi]
  courtesy: [mesedez, eskerrik asko]
  plain_no: [ez]
