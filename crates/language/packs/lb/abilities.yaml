replies:
  hello: "Moien."
