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
  weather_when: "([pour|de|d'] [le] {day} [{part}]|{part}|[pour|de] {period})"
  weather_in: "(à|pour|en|au|sur) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}

words:
  here: ["chez moi", "chez nous", "ici", "dehors", "extérieur", "l'extérieur", "la maison"]
  no_places: ["et", "ou", "mais", "si", "toi", "moi", "été", "hiver", "printemps", "automne", "semaine", "week-end", "général", "soleil"]
  articles: ["pour", "le", "la", "l", "les", "un", "une", "mon", "ma", "notre", "au"]
  outdoors: ["extérieur", "extérieure", "dehors"]
  itself: [météo, prévisions, "quel temps", "le temps qu'il"]
  skies: [soleil, ensoleillé, beau, nuageux, nuages, brouillard, orage, orages, tempête, grêle]
  about_sunrise: ["lever du soleil", "lève le soleil", "soleil se lève", "soleil se lèvera", aube]
  about_sunset: ["coucher du soleil", "couche le soleil", "soleil se couche", "soleil se couchera",
    "nuit tombe"]
  about_umbrella: [parapluie, imperméable, imper, "k-way"]
  about_coat: [manteau, veste, blouson, pull, écharpe, gants, bonnet, short, "m'habiller"]
  about_snow: [neige, neiger, neigera]
  about_rain: [pluie, pleut, pleuvoir, pleuvra, averse, averses, précipitations]
  about_wind: [vent, venteux, rafales]
  about_humidity: [humidité, humide]
  about_uv: [uv, "indice uv", "crème solaire"]
  about_temperature: [température, températures, degrés, chaud, froid, frais, doux, gel, geler, gèle]
  asking: ["est-ce", quel, quelle, quels, quelles, va, fait, fera, "y a", "y aura", dois, faut, ai,
    comment, combien, donne, dis, pleut, neige]
  asking_when: [quand, "à quelle heure", "quel jour"]
  going_on: [et]
  before_place: [à, pour, en, au, sur]
  indoors: [dedans, intérieur, pièce, chambre, four, frigo, eau, chauffage, fièvre]
  around: [il, se, t, je, j, "on", nous, moi, que, qu, le, la, les, l, un, une, du, de, des, d, mon, ma, est,
    sera, sont, faire, avoir, "y", a, aura, besoin, prendre, mettre, prévu, prévue, risque, encore, bientôt,
    beaucoup, très, trop, ou, si, actuelle, "en ce moment"]
  not_asked: [pourquoi, habituellement, moyenne, "en général", hiver, été, printemps, automne, signifie,
    lune, poème, histoire, chanson, blague, joue, rappelle,
    pollen, "qualité de l'air", alerte, vigilance]
  of_the_past: [était, faisait]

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
    {% if low is none %}jusqu’à {{ say("weather.degrees", number=high) }}{% elif low == high %}environ {{ say("weather.degrees", number=high) }}{% else %}entre {{ say("weather.degrees", number=low) }} et {{ say("weather.degrees", number=high) }}{% endif %} degrés
    {%- if chance %}, et le risque de {{ "neige" if is_snow else "pluie" }} est de {{ chance }} pour cent{% endif %}
  rest_of_day: 'Aujourd''hui, il fera {% include "weather.range" %}.'
  day: '{{ when | capitalised }}{% if place %} à {{ place }}{% endif %}, {% if sky %}il y aura {{ say("weather.sky", sky=sky) }}. Il{% else %}il{% endif %} fera {% include "weather.range" %}.'
  days: >-
    {{ when | capitalised }}{% if place %} à {{ place }}{% endif %}, {% if sky %}il y aura le plus souvent {{ say("weather.sky", sky=sky) }}. Les{% else %}les{% endif %} maximales seront de
    {% if lowest_high != high %}{{ say("weather.degrees", number=lowest_high) }} à {% endif %}{{ say("weather.degrees", number=high) }} degrés{% if low is not none %}, et le minimum de {{ say("weather.degrees", number=low) }}{% endif %}.
  on_weekday: '{% include "times.weekday" %}'
  wet: >-
    Il {{ "devrait" if odds == "likely" else "pourrait" }} {{ "neiger" if is_snow else "pleuvoir" }}{% if place %} à {{ place }}{% endif %} {{ when }}{% if from %}, à partir de {{ from }} environ{% endif %}.
    {%- if chance %} Le risque est de {{ chance }} pour cent.{% endif %}
    {%- if amount %} On attend environ {{ amount | decimal }} {{ "pouce" if in_inches else "millimètre" }}{{ "s" if amount | float >= 2 }}.{% endif %}
  dry: 'Pas de {{ "neige" if is_snow else "pluie" }} prévue{% if place %} à {{ place }}{% endif %} {{ when }}.'
  drying: 'Les prévisions n’en annoncent plus {{ when }}.'
  whole_day: 'Je n’ai pas de prévisions pour ces heures précises.'
  umbrella: >-
    {{ "Prends un parapluie, le temps est humide en ce moment." if is_wet_now else {"likely": "Prends un parapluie.", "possible": "Un parapluie pourrait servir.", "dry": "Pas besoin de parapluie."}[odds] }}
  clothes: >-
    {{ {"coat": "Couvre-toi bien, avec un manteau.", "jacket": "Prends une veste.", "none": "Il fait doux, pas besoin de manteau.", "light": "Une tenue légère suffira."}[clothes] }}
  wind: >-
    {% if when %}{{ when | capitalised }}, le vent{% if place %} à {{ place }}{% endif %} sera{% else %}Le vent{% if place %} à {{ place }}{% endif %} {{ "était" if is_past else "est" }}{% endif %}
    {{ {"light": "faible", "moderate": "modéré", "strong": "fort"}[force] }}, {{ "jusqu’à" if when else "à" }} {{ speed }} {{ "miles" if in_miles else "kilomètres" }} à l’heure.
  humidity: '{% if when %}{{ when | capitalised }}, l’humidité{% if place %} à {{ place }}{% endif %} atteindra{% else %}L’humidité{% if place %} à {{ place }}{% endif %} {{ "était" if is_past else "est" }} de{% endif %} {{ humidity }} pour cent.'
  uv: '{{ when | capitalised }}, l’indice UV{% if place %} à {{ place }}{% endif %} atteindra {{ uv }}{{ ", alors protège ta peau" if uv >= 3 }}.'
  sun: 'Le soleil {{ ("s’est levé" if rises else "s’est couché") if is_past else ("se lève" if rises else "se couche") }}{% if place %} à {{ place }}{% endif %} {{ when }} à {{ clock }}.'
  no_sun: 'Il n’y a pas de {{ "lever" if rises else "coucher" }} de soleil{% if place %} à {{ place }}{% endif %} {{ when }}.'
  ends: '{% if last %}Mes prévisions ne vont que jusqu’au {{ last }}.{% else %}Je n’ai pas de prévisions, seulement le temps actuel.{% endif %}'
  which_day: "Pour quel jour ?"
  coming_days: "les 7 prochains jours"
  past: "Je n’ai que les prévisions, pas le temps passé."
  no_figure: "Mes prévisions ne le disent pas."
  no_day: "Je ne sais pas quel jour est {{ day }}."
  at_home: "Voici la météo à la maison."
  only_at_home: "Je n’ai que la météo de la maison. Pour d’autres lieux, active la météo dans mes réglages."
  not_exposed: "La météo n’est pas exposée à Assist. Dans Home Assistant, ajoute-la sous Paramètres, Assistants vocaux, Exposer."
  no_station: "Home Assistant n’a pas de prévisions. Ajoutes-en et expose-les à Assist, ou active la météo dans mes réglages."
  unavailable: "La météo de Home Assistant est indisponible pour le moment."
  nowhere: 'Je ne sais pas où tu es. Redemande avec un lieu.'
  no_place: 'Je ne trouve aucun lieu appelé {{ place }}.'
  action: 'consulter la météo{% if place %} à {{ place }}{% endif %}'
