replies:
  hello: "שלום."
