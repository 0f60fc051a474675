words:
  joiners: ["eta", "eta gero"]
