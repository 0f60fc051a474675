replies:
  list: '{% for item in items %}{{ "" if loop.first else " i " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: ["no", mai, res, ningú, sense]
