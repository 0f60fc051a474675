replies:
  headline: '{% if source %}Von {{ source }}{{ ", " if days else ": " }}{% endif %}{% if days %}{{ "vor" if source else "Vor" }} {{ days }} Tagen: {% endif %}{{ title }}'
  no_feeds: "Es sind keine Nachrichtenquellen eingetragen."
  unread: "Ich bekomme keine Nachrichten von {{ feeds | listed }}."
  nothing: "Deine Nachrichtenquellen haben keine Meldungen."
  nothing_about: "Zu „{{ about }}“ habe ich in deinen Nachrichtenquellen nichts gefunden."
  no_more: "Mehr Nachrichten habe ich nicht."
  no_such_story: "Ich habe nur {{ 'eine Schlagzeile' if count == 1 else count ~ ' Schlagzeilen' }} vorgelesen."
  story: "{% if summary %}Von {{ source }}: {{ summary }}{% else %}{{ source }} liefert nur die Schlagzeile.{% endif %}"
  to_get: "die Nachrichten holen"

words:
  news: ["nachrichten", "schlagzeilen", "news", "meldungen", "neuigkeiten"]
  around: ["aktuell-", "neu-", "heute", "heutigen", "wichtig-", "thema"]
  no_topic: ["gute", "guten", "schlechte", "schlechten", "tolle", "ich", "du", "dir", "mir", "mich", "wir", "ist", "sind", "habe", "keine", "meine", "meinen"]

lists:
  headlines_place:
    values:
      - {in: "erste[n|r]", out: 1}
      - {in: "zweite[n|r]", out: 2}
      - {in: "dritte[n|r]", out: 3}
      - {in: "vierte[n|r]", out: 4}
      - {in: "fünfte[n|r]", out: 5}
      - {in: "letzte[n|r]", out: -1}

expansion_rules:
  headlines_give: "(lies [mir|uns]|spiel[e] [mir|uns]|sag[e] [mir|uns]|gib (mir|uns)|was sind|was steht in|was gibt es (für|in)|gibt es)"
  headlines_news: "[die|den] [(aktuell|neuest|heutig|wichtigst)e[n]] (nachrichten|schlagzeilen|news)"
  headlines_about: "(zu|zum [thema]|zur|über|von|vom|aus) {text}"

intents:
  GetNews:
    data:
      - sentences:
          - "[<headlines_give>] <headlines_news> [<headlines_about>] [vor|ab]"
          - "was gibt es [heute] neues [in der welt|<headlines_about>]"
          - "[<headlines_give>] [die] {text} (nachrichten|schlagzeilen|news) (vor|ab)"
  MoreNews:
    data:
      - sentences:
          - "[<headlines_give>] [noch] (mehr|weitere|die nächsten) (nachrichten|schlagzeilen|meldungen) [vor]"
          - "(mehr|weiter|was noch|sonst noch [et]was)"
  NewsStory:
    data:
      - sentences:
          - "[erzähl[e] [mir]] mehr (zur|zu der|über die) {headlines_place:place} [meldung|schlagzeile|nachricht]"
          - "[lies [mir]] die {headlines_place:place} (meldung|schlagzeile|nachricht) [vor]"
