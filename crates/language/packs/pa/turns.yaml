words:
  joiners: ["ਅਤੇ", "ਫਿਰ"]
