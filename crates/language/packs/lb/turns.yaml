words:
  joiners: ["an dann", "a dann", "duerno"]
