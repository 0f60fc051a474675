replies:
  hello: "سلام۔"
