replies:
  hello: "こんにちは。"
