# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["ξεκλείδ*"]
  entrances: ["*πόρτα*", "πόρτες", "*πορτα", "πύλη*", "γκαράζ", "γκαραζ*", "*θύρα"]
  guards: ["κλειδαριά*", "συναγερμ*"]
  appliances: ["φως", "φώτα", "φωτισμός", "λάμπα", "κουδούνι"]
