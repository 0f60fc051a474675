replies:
  list: '{% for item in items %}{{ "" if loop.first else " un " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [nē, nekad, neko, neviens, bez]
