# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["odblokuj", "elektrozaczep*", "otwieracz"]
  entrances: ["drzwi", "brama", "bramy", "bramę", "bramka", "furtk*", "szlaban*", "garaż*", "garaz*"]
  guards: ["zamek", "zamka", "rygiel"]
  appliances: ["światł*", "swiatl*", "oświetlenie", "lampa", "lampka", "wentylator", "dzwonek"]
