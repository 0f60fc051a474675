replies:
  list: '{% for item in items %}{{ "" if loop.first else " na " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [hapana, kamwe, usiwashe, usizime, usifungue, usifunge]
