words:
  joiners: ["тэгээд", "дараа нь"]
