# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["അൺലോക്ക*"]
  entrances: ["*വാതിൽ", "*വാതില*", "ഗേറ്റ*", "ഗാരേജ*"]
  guards: ["പൂട്ട*"]
  appliances: ["ലൈറ്റ*", "വിളക്ക*"]
