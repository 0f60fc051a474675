# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["apriporta", "apricancello", "sblocc*", "disarm*"]
  entrances: ["porta", "porte", "portone", "portoncino", "cancell*", "basculante", "serranda", "saracinesca", "sbarra", "garage"]
  guards: ["*serratura", "allarme", "antifurto"]
  appliances: ["luce", "luci", "lampada", "lampade", "faretto", "faretti", "ventola", "ventilatore", "campanello"]
