words:
  stops: [रोक, पुग्यो, पर्ख, होइन]
  around_a_stop: [कृपया, धन्यवाद]
