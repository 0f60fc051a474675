replies:
  list: '{% for item in items %}{{ "" if loop.first else " এবং " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [না]
