replies:
  hello: "Živjo."
