replies:
  headline: '{% if source %}Van {{ source }}{{ ", " if days else ": " }}{% endif %}{% if days %}{{ days }} dagen geleden: {% endif %}{{ title }}'
  no_feeds: "Er zijn geen nieuwsbronnen ingesteld."
  unread: "Ik kon geen nieuws ophalen van {{ feeds | listed }}."
  nothing: "Je nieuwsbronnen hebben geen berichten."
  nothing_about: "Ik heb niets over ‘{{ about }}’ gevonden in je nieuwsbronnen."
  no_more: "Meer nieuws heb ik niet."
  no_such_story: "Ik heb maar {{ count }} kop{{ 'pen' if count != 1 }} voorgelezen."
  story: "{% if summary %}Van {{ source }}: {{ summary }}{% else %}{{ source }} geeft alleen de kop.{% endif %}"
  to_get: "het nieuws ophalen"

words:
  news: ["nieuws", "koppen", "krantenkoppen", "headlines", "journaal"]
  around: ["laatste", "actuele", "belangrijkste", "vandaag"]
  no_topic: ["mij", "mijn", "jou", "jouw", "je", "hem", "haar"]

lists:
  headlines_place:
    values:
      - {in: "eerste", out: 1}
      - {in: "tweede", out: 2}
      - {in: "derde", out: 3}
      - {in: "vierde", out: 4}
      - {in: "vijfde", out: 5}
      - {in: "laatste", out: -1}

expansion_rules:
  headlines_give: "(lees [me|mij]|vertel [me|mij]|geef [me|mij]|speel|wat (is|zijn) [er in]|is er [nog]|ik wil)"
  headlines_news: "[het|de] [laatste|actuele|belangrijkste] (nieuws|koppen|krantenkoppen|headlines) [van vandaag|vandaag]"

intents:
  GetNews:
    data:
      - sentences:
          - "[<headlines_give>] <headlines_news> [(over|van|uit) {text}] [voor|af|horen]"
          - "wat gebeurt er in de wereld"
  MoreNews:
    data:
      - sentences:
          - "[nog] meer (nieuws|koppen|berichten)"
          - "(meer|ga door|ga verder|verder|wat nog meer)"
  NewsStory:
    data:
      - sentences:
          - "([vertel [me|mij]] meer over|lees) [de|het] {headlines_place:place} [bericht|kop] [voor]"
          - "(de|het) {headlines_place:place} (bericht|kop)"
