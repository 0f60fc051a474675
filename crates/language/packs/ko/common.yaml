replies:
  list: '{% for item in items %}{{ "" if loop.first else " 및 " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [말고, 마세요, 말아줘]
