words:
  agreement: [हो, हुन्छ, ठीक छ]
  "yes": [अवश्य]
  "no": [होइन, हुँदैन, पर्दैन, नगर]
  courtesy: [कृपया, धन्यवाद]
  plain_no: [होइन]
