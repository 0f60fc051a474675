replies:
  hello: "გამარჯობა."
