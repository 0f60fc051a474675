replies:
  hello: "Ahoj."
