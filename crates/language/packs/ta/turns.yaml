words:
  joiners: ["மற்றும்", "பிறகு"]
