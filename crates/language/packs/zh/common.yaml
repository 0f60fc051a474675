replies:
  list: '{% for item in items %}{{ "" if loop.first else "和" if loop.last else "、" }}{{ item }}{% endfor %}'

words:
  negations: [不要, 不用, 别, 別]
