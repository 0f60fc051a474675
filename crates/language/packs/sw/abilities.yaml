replies:
  hello: "Hujambo."
