replies:
  hello: "Ola."
