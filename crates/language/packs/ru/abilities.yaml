replies:
  hello: "Привет."
