replies:
  list: '{% for item in items %}{{ "" if loop.first else " ir " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [ne, niekada, nieko, niekas]
