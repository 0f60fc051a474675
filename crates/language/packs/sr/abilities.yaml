replies:
  hello: "Здраво."
