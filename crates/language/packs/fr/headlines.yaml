replies:
  headline: '{% if source %}Selon {{ source }}{{ ", " if days else " : " }}{% endif %}{% if days %}{{ "il" if source else "Il" }} y a {{ days }} jours : {% endif %}{{ title }}'
  no_feeds: "Aucun flux d'actualités n'est configuré."
  unread: "Je n'ai pas pu obtenir les actualités de {{ feeds | listed }}."
  nothing: "Vos flux d'actualités sont vides."
  nothing_about: "Je n'ai rien trouvé sur « {{ about }} » dans vos flux d'actualités."
  no_more: "Je n'ai pas d'autres actualités."
  no_such_story: "Je n'ai lu que {{ count }} titre{{ 's' if count > 1 }}."
  story: "{% if summary %}Selon {{ source }} : {{ summary }}{% else %}{{ source }} ne donne que le titre.{% endif %}"
  to_get: "chercher les actualités"

words:
  news: ["actualités", "actualité", "actu", "actus", "infos", "nouvelles", "gros titres", "journal"]
  around: ["derni-", "aujourd'hui", "du jour"]
  no_topic: ["moi", "toi", "lui", "elle", "ma", "mon", "mes", "ta", "ton", "tes"]

lists:
  headlines_place:
    values:
      - {in: "(premier|première)", out: 1}
      - {in: "(deuxième|second[e])", out: 2}
      - {in: "troisième", out: 3}
      - {in: "quatrième", out: 4}
      - {in: "cinquième", out: 5}
      - {in: "(dernier|dernière)", out: -1}

expansion_rules:
  headlines_give: "((donne|dis|lis|mets)[ moi| nous]|quel[le]s sont|quelle est|je (veux|voudrais) [écouter|entendre]|y a-t-il)"
  headlines_news: "[les|l'|le|des] [derniers|dernières] (actualité[s]|actu[s]|infos|nouvelles|gros titres|flash info) [du jour|d'aujourd'hui]"

intents:
  GetNews:
    data:
      - sentences:
          - "[<headlines_give>] <headlines_news> [(sur|de|du|d'|en|à propos de|concernant) {text}]"
          - "quoi de neuf dans le monde"
  MoreNews:
    data:
      - sentences:
          - "(plus d'|d'autres) (actualités|infos|nouvelles|titres)"
          - "(la suite|encore|continue|ensuite|quoi d'autre)"
  NewsStory:
    data:
      - sentences:
          - "(dis[ moi|-m'en] plus sur|plus de détails sur|lis[ moi]) [le|la] {headlines_place:place} [titre|article|info|nouvelle]"
          - "(le|la) {headlines_place:place} (titre|article|info|nouvelle)"
