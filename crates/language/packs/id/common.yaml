replies:
  list: '{% for item in items %}{{ "" if loop.first else " dan " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [tidak, jangan, bukan, nggak, tanpa]
