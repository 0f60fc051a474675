replies:
  hello: "안녕하세요."
