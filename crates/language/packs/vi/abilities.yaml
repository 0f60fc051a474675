replies:
  hello: "Xin chào."
