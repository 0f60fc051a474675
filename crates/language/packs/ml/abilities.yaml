replies:
  hello: "നമസ്കാരം."
