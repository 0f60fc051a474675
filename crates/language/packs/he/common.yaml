replies:
  list: '{% for item in items %}{{ "" if loop.first else " וגם " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [לא, בלי]
