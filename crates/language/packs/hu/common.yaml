replies:
  list: '{% for item in items %}{{ "" if loop.first else " és " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [ne, nem, soha, semmi, senki, nélkül]
