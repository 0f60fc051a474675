words:
  stops: [hou op, stil, bly stil, wag, genoeg, nee]
  around_a_stop: [asseblief, dankie]
