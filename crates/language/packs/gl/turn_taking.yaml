words:
  stops: [para, abonda, basta, cala, silencio, agarda, espera, non]
  around_a_stop: [por favor, grazas]
