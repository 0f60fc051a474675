replies:
  hello: "Tere."
