replies:
  list: '{% for item in items %}{{ "" if loop.first else " и " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [не, немој, никад, ништа, без, ne, nemoj, nikad, ništa, bez]
