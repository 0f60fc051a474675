replies:
  hello: "Merhaba."
