replies:
  hello: "Salut."
