replies:
  hello: "你好。"
