replies:
  hello: "ನಮಸ್ಕಾರ."
