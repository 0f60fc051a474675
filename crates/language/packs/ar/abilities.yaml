replies:
  hello: "مرحبًا."
