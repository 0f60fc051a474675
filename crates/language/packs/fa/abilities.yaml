replies:
  hello: "سلام."
