replies:
  hello: "Helo."
