replies:
  hello: "Hallo."
