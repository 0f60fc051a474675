words:
  agreement: [હા, ઠીક છે]
  "yes": [ચોક્કસ]
  "no": [ના, નહીં, રહેવા દો]
  courtesy: [કૃપા કરીને, આભાર]
  plain_no: [ના]
