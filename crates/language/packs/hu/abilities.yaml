replies:
  hello: "Szia."
