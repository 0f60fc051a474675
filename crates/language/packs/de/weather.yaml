# Model-written. en/weather.yaml explains the keys.

intents:
  AskWeather:
    data:
      - sentences:
          - "[wie (ist|wird)|was (macht|sagt)|sag mir] [das|der|die|den] [aktuelle[n]] (wetter[bericht|vorhersage]|vorhersage) [draußen|gerade] <weather_where>"
          - "wie (ist|wird) <weather_given> das wetter [<weather_in>]"
          - "(regnet|schneit) es [gerade|noch] [draußen] <weather_where>"
          - "(wird|soll) es <weather_where> [noch] (regnen|schneien|sonnig [sein|werden])"
          - "(gibt es|brauche ich) <weather_where> (regen|schnee|einen [regen]schirm)"
          - "scheint <weather_where> die sonne"
      - sentences:
          - "(wie windig ist es|wie stark ist der wind) [draußen] <weather_where>"
          - "(ist|wird) es [draußen] <weather_where> windig"
        slots: {measure: wind_speed}
      - sentences:
          - "(wie <weather_warm> (ist|wird) es|wie viel grad (ist|sind|hat|haben|wird|werden) (es|wir)|wie (ist|wird) die temperatur) [gerade] (<weather_where> draußen|<weather_given>)"
          - "(ist|wird) es (<weather_where> draußen|<weather_given>) <weather_warm>"
          - "wie [hoch] ist die außentemperatur"
        slots: {measure: temperature}
      - sentences:
          - "(wie [hoch] ist die [aktuelle] temperatur|wie <weather_warm> ist es)"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_warm: "(warm|kalt|heiß)"
  weather_when: "([am|für] {day} [{part}]|{part}|{weather_later:ahead})"
  weather_in: "(in|für|auf) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}
  weather_later:
    values:
      - {in: "((am|fürs|dieses|nächstes) wochenende|[für] (diese|nächste) woche)", out: 2}

words:
  here: ["hier", "draußen", "zu hause", "daheim"]
  no_places: ["und", "oder", "aber", "wenn", "dich", "mich", "sommer", "winter", "frühling", "herbst", "woche", "wochenende", "stunden", "tagen", "jahr"]
  articles: ["für", "der", "die", "das", "dem", "den", "einem", "einer", "meinem", "meiner", "unserem", "unserer"]
  outdoors: ["außen", "draußen"]

replies:
  sky: >-
    {{ {
    "clear": "klar", "clear-night": "klar", "sunny": "sonnig",
    "mostly_clear": "überwiegend klar", "partlycloudy": "teils bewölkt", "cloudy": "bewölkt",
    "overcast": "bedeckt", "fog": "neblig", "drizzle": "nieselig",
    "freezing_rain": "glatt durch Eisregen", "rainy": "regnerisch", "pouring": "sehr regnerisch",
    "showers": "wechselhaft mit Schauern", "snowy": "winterlich mit Schneefall",
    "snowy-rainy": "nasskalt mit Schneeregen", "hail": "ungemütlich mit Hagel",
    "lightning": "gewittrig", "lightning-rainy": "gewittrig mit Regen", "windy": "windig",
    "windy-variant": "windig und bewölkt", "exceptional": "extrem"
    }[sky] or sky }}
  degrees: '{{ "minus " if number < 0 }}{{ number | abs }}'
  stale: 'Das ist nicht aktuell: Mein letzter Bericht ist {{ age }} alt.'
  now: >-
    {% if place %}In {{ place }}{% else %}Draußen{% endif %}
    {% if sky %}{{ "war" if is_past else "ist" }} es {{ say("weather.sky", sky=sky) }} bei{% else %}{{ "waren" if is_past else "sind" }} es{% endif %}
    {{ say("weather.degrees", number=degrees) }} Grad{% if felt is not none %}, gefühlt {{ say("weather.degrees", number=felt) }}{% endif %}.
  range: >-
    zwischen {{ say("weather.degrees", number=low) }} und {{ say("weather.degrees", number=high) }} Grad
    {%- if chance %}, und es {{ "schneit" if sky == "snowy" else "regnet" }} mit {{ chance }} Prozent Wahrscheinlichkeit{% endif %}
  rest_of_day: 'Heute liegen die Werte {% include "weather.range" %}.'
  day: >-
    {{ "Morgen" if tomorrow else "Heute" }} wird es{% if place %} in {{ place }}{% endif %}
    {% if sky %}{{ say("weather.sky", sky=sky) }}, {% endif %}{% include "weather.range" %}.
  too_far: 'Ich habe das Wetter nur für heute und morgen.'
  not_covered: 'Meine Vorhersage reicht nicht bis zu diesem Tag.'
  nowhere: 'Ich weiß nicht, wo du bist. Frag noch einmal mit einem Ort.'
  no_place: 'Ich finde keinen Ort namens {{ place }}.'
  action: 'das Wetter{% if place %} für {{ place }}{% endif %} nachsehen'
