replies:
  point: ","
  list: '{% for item in items %}{{ "" if loop.first else " en " if loop.last else ", " }}{{ item }}{% endfor %}'

skip_words: ["alsjeblieft", "alstublieft", "even", "graag", "eh", "ehm"]

words:
  openings: ["hé", "hoi", "hallo", "oké", "ok", "nou", "en", "ja", "nee", "nu", "bedankt", "sorry"]
  closings: ["bedankt", "dank je", "dank je wel", "voor mij", "nu", "meteen"]
  polite_openings: ["kun je", "kan je", "wil je", "zou je", "kunt u", "wilt u"]
  articles: []
  "true": ["aan", "ja"]
  "false": ["uit", "nee"]
  negations: ["niet", "nooit", "geen", "niets", "niemand", "zonder"]
  weighty: ["timer", "later", "straks", "vandaag", "vanavond", "morgen", "maandag", "dinsdag", "woensdag", "donderdag", "vrijdag", "zaterdag", "zondag"]

spellings:
  "%": "procent"
  "°": "graden"
  "&": "en"

lists:
  number: {range: {from: -1000000000, to: 1000000000, fractions: any}}
  text: {wildcard: true}
