replies:
  list: '{% for item in items %}{{ "" if loop.first else " e " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [non, mai, niente, nessuno, senza]
