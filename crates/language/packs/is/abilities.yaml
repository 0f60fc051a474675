replies:
  hello: "Halló."
