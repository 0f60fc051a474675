replies:
  list: '{% for item in items %}{{ "" if loop.first else " και " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [δεν, μην, μη, όχι, τίποτα, χωρίς]
