# Model-written. en/weather.yaml explains the keys.

intents:
  AskWeather:
    data:
      - sentences:
          - "[quel[le][s] (est|sera|sont)|c'est quoi|donne[z]-moi] [la|les] (météo|prévisions [météo]) <weather_where>"
          - "quel temps <weather_is> [dehors] <weather_where>"
          - "(il (fait|fera|va faire) quel temps|quel est le temps) [dehors] <weather_where>"
          - "([est-ce qu']il (pleut|neige|pleuvra|neigera|va (pleuvoir|neiger|faire beau))|(pleut|neige-t|pleuvra-t|neigera-t)-il|va-t-il (pleuvoir|neiger|faire beau)) [dehors] <weather_where>"
          - "(ai-je|est-ce que j'ai) besoin d'un parapluie <weather_where>"
      - sentences:
          - "(y a-t-il|est-ce qu'il y a) du vent [dehors] <weather_where>"
        slots: {measure: wind_speed}
      - sentences:
          - "((quelle température|combien) <weather_is>|il fait combien|quelle (est|sera) la température|(fait-il|fera-t-il|est-ce qu'il (fait|fera)) (chaud|froid)) ((dehors|à l'extérieur) <weather_where>|<weather_given>)"
          - "quelle est la température extérieure"
        slots: {measure: temperature}
      - sentences:
          - "(quelle est la température|(quelle température|combien) fait-il|il fait combien)"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_is: "(fait-il|fera-t-il|va-t-il faire|il (fait|fera)|est-ce qu'il fait)"
  weather_when: "([pour|de|d'] {day} [{part}]|{part}|{weather_later:ahead})"
  weather_in: "(à|pour|en|au|sur) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}
  weather_later:
    values:
      - {in: "[pour|de] (ce week-end|cette semaine|la semaine prochaine)", out: 2}

words:
  here: ["ici", "dehors", "extérieur", "l'extérieur", "la maison"]
  no_places: ["et", "ou", "mais", "si", "toi", "moi", "été", "hiver", "printemps", "automne", "semaine", "week-end", "général", "soleil"]
  articles: ["pour", "le", "la", "l", "les", "un", "une", "mon", "ma", "notre", "au"]
  outdoors: ["extérieur", "extérieure", "dehors"]

replies:
  sky: >-
    {{ {
    "clear": "un ciel dégagé", "clear-night": "un ciel dégagé", "sunny": "du soleil",
    "mostly_clear": "un ciel peu nuageux", "partlycloudy": "des éclaircies",
    "cloudy": "des nuages", "overcast": "un ciel couvert", "fog": "du brouillard",
    "drizzle": "de la bruine", "freezing_rain": "de la pluie verglaçante",
    "rainy": "de la pluie", "pouring": "de fortes pluies", "showers": "des averses",
    "snowy": "de la neige", "snowy-rainy": "de la pluie et de la neige", "hail": "de la grêle",
    "lightning": "de l'orage", "lightning-rainy": "des pluies orageuses", "windy": "du vent",
    "windy-variant": "du vent et des nuages", "exceptional": "des conditions extrêmes"
    }[sky] or sky }}
  degrees: '{{ "moins " if number < 0 }}{{ number | abs }}'
  stale: 'Ce n''est pas à jour : mon dernier relevé remonte à {{ age }}.'
  now: >-
    Il {{ "faisait" if is_past else "fait" }} {{ say("weather.degrees", number=degrees) }} degré{{ "s" if degrees | abs > 1 }}{% if place %} à {{ place }}{% endif %}
    {%- if sky %}, avec {{ say("weather.sky", sky=sky) }}{% endif %}
    {%- if felt is not none %}, pour un ressenti de {{ say("weather.degrees", number=felt) }}{% endif %}.
  range: >-
    entre {{ say("weather.degrees", number=low) }} et {{ say("weather.degrees", number=high) }} degrés
    {%- if chance %}, et le risque de {{ "neige" if sky == "snowy" else "pluie" }} est de {{ chance }} pour cent{% endif %}
  rest_of_day: 'Aujourd''hui, il fera {% include "weather.range" %}.'
  day: >-
    {{ "Demain" if tomorrow else "Aujourd'hui" }}{% if place %} à {{ place }}{% endif %},
    {% if sky %}il y aura {{ say("weather.sky", sky=sky) }}. Il{% else %}il{% endif %} fera {% include "weather.range" %}.
  too_far: 'Je n''ai la météo que pour aujourd''hui et demain.'
  not_covered: 'Mes prévisions ne vont pas jusqu''à ce jour-là.'
  nowhere: 'Je ne sais pas où tu es. Redemande avec un lieu.'
  no_place: 'Je ne trouve aucun lieu appelé {{ place }}.'
  action: 'consulter la météo{% if place %} à {{ place }}{% endif %}'
