replies:
  list: '{% for item in items %}{{ "" if loop.first else " और " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [नहीं, मत, बिना]
