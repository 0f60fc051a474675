words:
  agreement: [այո, հա, լավ]
  "yes": [իհարկե]
  "no": [ոչ, չէ, պետք չէ]
  courtesy: [խնդրում եմ, շնորհակալություն]
  plain_no: [ոչ]
