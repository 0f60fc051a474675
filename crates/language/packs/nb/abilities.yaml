replies:
  hello: "Hei."
