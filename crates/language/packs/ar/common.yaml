replies:
  list: '{% for item in items %}{{ "" if loop.first else " و " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [لا, ليس, أبدا, بدون]
