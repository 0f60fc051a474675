words:
  agreement: [അതെ, ശരി]
  "yes": [തീർച്ചയായും]
  "no": [ഇല്ല, അല്ല, വേണ്ട]
  courtesy: [ദയവായി, നന്ദി]
  plain_no: [ഇല്ല]
