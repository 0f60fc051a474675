replies:
  hello: "Hola."
