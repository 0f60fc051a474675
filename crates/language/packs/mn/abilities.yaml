replies:
  hello: "Сайн байна уу."
