# Model-written. en/doors.yaml explains the lists.
words:
  openers: ["আনলক"]
  entrances: ["*দরজা*", "গেট*", "গ্যারেজ*"]
  guards: ["তালা*"]
  appliances: ["আলো", "বাতি", "লাইট", "পাখা"]
