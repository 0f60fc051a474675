words:
  stops: [seis, lopeta, hiljaa, ole hiljaa, odota, riittää, ei]
  around_a_stop: [kiitos, kiitti, ole hyvä]
