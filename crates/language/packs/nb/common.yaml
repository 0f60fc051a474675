replies:
  list: '{% for item in items %}{{ "" if loop.first else " og " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [ikke, aldri, ingen, ingenting, uten]
