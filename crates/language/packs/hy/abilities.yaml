replies:
  hello: "Բարև։"
