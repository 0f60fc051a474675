words:
  stops: [basta, fermati, ferma, zitto, silenzio, aspetta, smettila, "no"]
  around_a_stop: [per favore, per piacere, grazie]
