words:
  false_friends: [er, um]
  agreement: [jo, jo gär]
  "yes": [natierlech]
  "no": [nee, neen, ofbriechen]
  courtesy: [wann ech gelift, merci]
  plain_no: [nee]
