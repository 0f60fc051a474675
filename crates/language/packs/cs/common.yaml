replies:
  list: '{% for item in items %}{{ "" if loop.first else " a " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [ne, nikdy, nic, nikdo, bez]
