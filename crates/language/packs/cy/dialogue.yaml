words:
  agreement: [ie, ia, iawn]
  "yes": [wrth gwrs]
  "no": [na, nage, paid, canslo]
  courtesy: [os gwelwch yn dda, plis, diolch]
  plain_no: [na]
