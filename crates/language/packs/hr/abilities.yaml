replies:
  hello: "Bok."
