words:
  stops: [acha, simama, nyamaza, subiri, inatosha, hapana]
  around_a_stop: [tafadhali, asante]
