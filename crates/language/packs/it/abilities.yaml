replies:
  hello: "Ciao."
