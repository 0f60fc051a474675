replies:
  list: '{% for item in items %}{{ "" if loop.first else " dan " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [tidak, tak, jangan, bukan, tanpa]
