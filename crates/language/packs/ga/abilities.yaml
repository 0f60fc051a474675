replies:
  hello: "Dia duit."
