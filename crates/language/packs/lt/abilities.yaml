replies:
  hello: "Labas."
