replies:
  hello: "नमस्ते।"
