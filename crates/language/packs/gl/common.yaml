replies:
  list: '{% for item in items %}{{ "" if loop.first else " e " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [non, nunca, nada, ninguén, sen]
