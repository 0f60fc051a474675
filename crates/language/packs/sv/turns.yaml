words:
  joiners: ["och", "och sedan", "och sen"]
