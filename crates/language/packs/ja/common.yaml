replies:
  list: '{% for item in items %}{{ "" if loop.first else "と" if loop.last else "、" }}{{ item }}{% endfor %}'

words:
  negations: [ないで]
