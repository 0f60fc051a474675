replies:
  hello: "Sveiki."
