words:
  joiners: ["ಮತ್ತು", "ನಂತರ"]
