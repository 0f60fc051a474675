replies:
  hello: "Dydh da."
