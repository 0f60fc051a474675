replies:
  list: '{% for item in items %}{{ "" if loop.first else " และ " if loop.last else ", " }}{{ item }}{% endfor %}'

words:
  negations: [ไม่ต้อง, ห้าม]
