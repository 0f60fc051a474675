replies:
  hello: "নমস্কার।"
