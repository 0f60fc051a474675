replies:
  list: '{% for item in items %}{{ "" if loop.first else " en " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [nie, moenie, nooit, niks, geen, sonder]
