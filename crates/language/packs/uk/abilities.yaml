replies:
  hello: "Привіт."
