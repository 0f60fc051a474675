replies:
  list: '{% for item in items %}{{ "" if loop.first else " și " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [nu, niciodată, nimic, nimeni, fără]
