replies:
  list: '{% for item in items %}{{ "" if loop.first else " och " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [inte, aldrig, ingen, inget, inga, utan]
