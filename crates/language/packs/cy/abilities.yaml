replies:
  hello: "Helô."
