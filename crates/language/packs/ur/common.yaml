replies:
  list: '{% for item in items %}{{ "" if loop.first else " اور " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [نہیں, مت, بغیر]
