words:
  stops: [oprește-te, gata, ajunge, taci, liniște, așteaptă, nu]
  around_a_stop: [te rog, vă rog, mulțumesc, mersi]
