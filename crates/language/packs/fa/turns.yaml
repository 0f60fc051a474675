words:
  joiners: ["و", "سپس", "و بعد"]
