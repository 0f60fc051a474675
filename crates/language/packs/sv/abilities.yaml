replies:
  hello: "Hej."
