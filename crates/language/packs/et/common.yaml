replies:
  list: '{% for item in items %}{{ "" if loop.first else " ja " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [ei, mitte, ärge]
