replies:
  hello: "નમસ્તે."
