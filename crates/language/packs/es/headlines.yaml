replies:
  headline: '{% if source %}De {{ source }}{{ ", " if days else ": " }}{% endif %}{% if days %}{{ "hace" if source else "Hace" }} {{ days }} días: {% endif %}{{ title }}'
  no_feeds: "No hay fuentes de noticias configuradas."
  unread: "No he podido obtener las noticias de {{ feeds | listed }}."
  nothing: "Tus fuentes de noticias están vacías."
  nothing_about: "No he encontrado nada sobre «{{ about }}» en tus fuentes de noticias."
  no_more: "No tengo más noticias."
  no_such_story: "Solo he leído {{ count }} titular{{ 'es' if count != 1 }}."
  story: "{% if summary %}De {{ source }}: {{ summary }}{% else %}{{ source }} solo da el titular.{% endif %}"
  to_get: "buscar las noticias"

words:
  news: ["noticias", "titulares", "novedades", "actualidad"]
  around: ["últim-", "hoy", "del día"]
  no_topic: ["mi", "mis", "ti", "tu", "tus", "él", "ella"]

lists:
  headlines_place:
    values:
      - {in: "primer[o|a]", out: 1}
      - {in: "segund(o|a)", out: 2}
      - {in: "tercer[o|a]", out: 3}
      - {in: "cuart(o|a)", out: 4}
      - {in: "quint(o|a)", out: 5}
      - {in: "últim(o|a)", out: -1}

expansion_rules:
  headlines_give: "(dime|dame|léeme|lee|pon[me]|cuéntame|cuáles son|qué hay en|quiero (oír|escuchar)|hay|qué)"
  headlines_news: "[las|los] [últimas|últimos] (noticias|titulares) [hay] [de hoy|del día|hoy]"

intents:
  GetNews:
    data:
      - sentences:
          - "[<headlines_give>] <headlines_news> [(sobre|de|del|en|acerca de) {text}]"
          - "qué (pasa|está pasando) en el mundo"
  MoreNews:
    data:
      - sentences:
          - "[dime|dame] (más|otras|otros) (noticias|titulares)"
          - "(más|sigue|continúa|qué más|algo más)"
  NewsStory:
    data:
      - sentences:
          - "((cuéntame|dime) más (de|del|sobre)|más sobre|lee|léeme) [el|la] {headlines_place:place} [noticia|titular]"
          - "(el|la) {headlines_place:place} (noticia|titular)"
