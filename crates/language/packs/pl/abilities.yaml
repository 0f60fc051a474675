replies:
  hello: "Cześć."
