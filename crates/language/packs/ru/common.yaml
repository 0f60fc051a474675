replies:
  list: '{% for item in items %}{{ "" if loop.first else " и " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [не, нет, никогда, ничего, никто, без]
