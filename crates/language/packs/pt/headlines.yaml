replies:
  headline: '{% if source %}De {{ source }}{{ ", " if days else ": " }}{% endif %}{% if days %}{{ "há" if source else "Há" }} {{ days }} dias: {% endif %}{{ title }}'
  no_feeds: "Não há fontes de notícias configuradas."
  unread: "Não consegui obter as notícias de {{ feeds | listed }}."
  nothing: "As fontes de notícias estão vazias."
  nothing_about: "Não encontrei nada sobre “{{ about }}” nas fontes de notícias."
  no_more: "Não tenho mais notícias."
  no_such_story: "Só li {{ count }} manchete{{ 's' if count != 1 }}."
  story: "{% if summary %}De {{ source }}: {{ summary }}{% else %}{{ source }} só dá a manchete.{% endif %}"
  to_get: "obter as notícias"

words:
  news: ["notícias", "manchetes", "novidades", "noticiário"]
  around: ["últim-", "hoje", "do dia"]
  no_topic: ["mim", "meu", "minha", "ti", "teu", "tua", "você", "ele", "ela"]

lists:
  headlines_place:
    values:
      - {in: "primeir(o|a)", out: 1}
      - {in: "segund(o|a)", out: 2}
      - {in: "terceir(o|a)", out: 3}
      - {in: "quart(o|a)", out: 4}
      - {in: "quint(o|a)", out: 5}
      - {in: "últim(o|a)", out: -1}

expansion_rules:
  headlines_give: "([me] (diz|diga|dá|dê|lê|leia|conta|conte|toca|toque|põe)[ me]|quais [são]|quero ouvir|há|tem)"
  headlines_news: "[as|o] [últimas|principais] (notícias|manchetes|noticiário) [de hoje|do dia|hoje]"

intents:
  GetNews:
    data:
      - sentences:
          - "[<headlines_give>] <headlines_news> [(sobre|de|do|da|em) {text}]"
          - "o que (se passa|está acontecendo|está a acontecer) no mundo"
  MoreNews:
    data:
      - sentences:
          - "(mais|outras) (notícias|manchetes)"
          - "(mais|continua|continue|[o] que mais)"
  NewsStory:
    data:
      - sentences:
          - "([me] (conta|conte|diz|diga|fala|fale)[ me] mais sobre|mais sobre|lê|leia) [o|a] {headlines_place:place} [notícia|manchete]"
          - "(o|a) {headlines_place:place} (notícia|manchete)"
