replies:
  hello: "Γεια."
