words:
  joiners: ["এবং", "আর", "তারপর"]
