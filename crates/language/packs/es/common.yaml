replies:
  point: ","
  list: '{% for item in items %}{{ "" if loop.first else " y " if loop.last else ", " }}{{ item }}{% endfor %}'

skip_words: ["por favor", "porfa", "eh"]

words:
  openings: ["oye", "hola", "vale", "ok", "bueno", "pues", "y", "sí", "ahora", "gracias", "perdona"]
  closings: ["gracias", "ahora", "ahora mismo", "ya"]
  # As a first word, with just these accents, each begins a remark and not an order.
  told_by_accent: ["él", "apagué", "bajé", "cerré", "activé", "desactivé", "bloqueé", "desbloqueé", "pausé", "paré", "ajusté", "cambié", "conecté", "desconecté", "cancelé"]
  polite_openings: ["puedes", "podrías", "puede", "podría", "me puedes"]
  articles: []
  "true": ["sí", "encendido"]
  "false": ["no", "apagado"]
  negations: ["no", "nunca", "jamás", "nada", "nadie", "sin"]
  weighty: ["temporizador", "luego", "hoy", "mañana", "lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"]

spellings:
  "%": "por ciento"
  "°": "grados"
  "&": "y"

lists:
  number: {range: {from: -1000000000, to: 1000000000, fractions: any}}
  text: {wildcard: true}
