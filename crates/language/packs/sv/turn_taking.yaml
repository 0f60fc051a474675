words:
  stops: [stopp, sluta, tyst, vänta, det räcker, var tyst, nej]
  around_a_stop: [tack, snälla, är du snäll]
