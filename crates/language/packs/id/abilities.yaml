replies:
  hello: "Halo."
