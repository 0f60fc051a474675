replies:
  hello: "Kaixo."
