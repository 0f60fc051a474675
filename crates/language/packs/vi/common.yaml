replies:
  list: '{% for item in items %}{{ "" if loop.first else " và " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [chớ có, đừng có, không được, không cần]
