words:
  joiners: ["և", "ու", "հետո"]
