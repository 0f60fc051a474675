words:
  stops: [para, prou, atura't, calla, silenci, espera, "no"]
  around_a_stop: [si us plau, sisplau, gràcies]
