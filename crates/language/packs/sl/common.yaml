replies:
  list: '{% for item in items %}{{ "" if loop.first else " in " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [ne, nikar, nikoli, nihče, brez]
