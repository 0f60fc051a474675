words:
  stops: [stopp, lõpeta, aitab, vait, ole vait, oota, ei]
  around_a_stop: [palun, aitäh, tänan]
