replies:
  list: '{% for item in items %}{{ "" if loop.first else " і " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [не, ні, ніколи, нічого, ніхто, без]
