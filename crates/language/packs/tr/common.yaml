replies:
  list: '{% for item in items %}{{ "" if loop.first else " ve " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [değil, asla, sakın, açma, kapatma, yakma, söndürme]
