replies:
  point: ","
  list: '{% for item in items %}{{ "" if loop.first else " e " if loop.last else ", " }}{{ item }}{% endfor %}'

skip_words: ["por favor", "se faz favor", "hum"]

words:
  openings: ["ei", "olá", "oi", "ok", "então", "bom", "e", "sim", "agora", "obrigado", "obrigada", "desculpa"]
  closings: ["obrigado", "obrigada", "para mim", "agora", "já"]
  polite_openings: ["podes", "pode", "poderia", "podias", "você pode"]
  articles: []
  "true": ["sim", "ligado"]
  "false": ["não", "desligado"]
  negations: ["não", "nunca", "jamais", "nada", "ninguém", "sem"]
  weighty: ["temporizador", "timer", "depois", "hoje", "amanhã", "segunda", "terça", "quarta", "quinta", "sexta", "sábado", "domingo"]

spellings:
  "%": "por cento"
  "°": "graus"
  "&": "e"
  # Unicode's number words are Brazil's.
  "catorze": "14"
  "quatorze": "14"
  "dezasseis": "16"
  "dezassete": "17"
  "dezanove": "19"

lists:
  number: {range: {from: -1000000000, to: 1000000000, fractions: any}}
  text: {wildcard: true}
