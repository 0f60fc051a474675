words:
  agreement: [sea, is ea, ceart go leor]
  "yes": [cinnte]
  "no": [ní hea, ná déan]
  courtesy: [le do thoil, go raibh maith agat]
  plain_no: [ní hea]
