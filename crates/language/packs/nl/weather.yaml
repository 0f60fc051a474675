# Model-written. en/weather.yaml explains the keys.

intents:
  AskWeather:
    data:
      - sentences:
          - "[(hoe|wat) (is|wordt)|vertel me|geef me] [het|de] (weer[bericht|sverwachting|svoorspelling]) [buiten] <weather_given>"
          - "((hoe|wat) (is|wordt)|vertel me|geef me) (het|de) (weer[bericht|sverwachting|svoorspelling]) [buiten]"
          - "[het] weerbericht"
          - "(wat voor|welk) weer (is|wordt) het [buiten] <weather_where>"
          - "(regent|sneeuwt) het [nog] [buiten] <weather_where>"
          - "(gaat|zal) het <weather_where> [nog] (regenen|sneeuwen) [<weather_given>]"
          - "heb ik <weather_where> een paraplu nodig"
      - sentences:
          - "(waait het|hoe hard waait het) [buiten] <weather_where>"
        slots: {measure: wind_speed}
      - sentences:
          - "((hoe <weather_warm>|hoeveel graden) (is|wordt) het|wat (is|wordt) de temperatuur|(is|wordt) het <weather_warm>) (<weather_where> buiten|<weather_given>)"
          - "wat is de buitentemperatuur"
        slots: {measure: temperature}
      - sentences:
          - "(wat is de temperatuur|(hoe <weather_warm>|hoeveel graden) is het)"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_warm: "(warm|koud|heet)"
  weather_when: "([op|voor|van] {day}[[ ]{part}]|{part}|{weather_later:ahead})"
  weather_in: "(in|voor|op) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}
  weather_later:
    values:
      - {in: "[voor] ((dit|in het) weekend|(deze|volgende) week)", out: 2}

words:
  here: ["hier", "buiten", "thuis"]
  no_places: ["en", "of", "maar", "als", "jou", "mij", "zomer", "winter", "lente", "herfst", "week", "weekend", "algemeen"]
  articles: ["voor", "de", "het", "een", "mijn", "onze", "ons"]
  outdoors: ["buiten"]

replies:
  sky: >-
    {{ {
    "clear": "helder", "clear-night": "helder", "sunny": "zonnig",
    "mostly_clear": "overwegend helder", "partlycloudy": "half bewolkt", "cloudy": "bewolkt",
    "overcast": "zwaar bewolkt", "fog": "mistig", "drizzle": "miezerig",
    "freezing_rain": "glad door ijzel", "rainy": "regenachtig", "pouring": "erg nat",
    "showers": "buiig", "snowy": "winters met sneeuw", "snowy-rainy": "guur met natte sneeuw",
    "hail": "guur met hagel", "lightning": "onweerachtig",
    "lightning-rainy": "onweerachtig met regen", "windy": "winderig",
    "windy-variant": "winderig en bewolkt", "exceptional": "extreem weer"
    }[sky] or sky }}
  degrees: '{{ "min " if number < 0 }}{{ number | abs }}'
  stale: 'Dit is niet actueel: mijn laatste bericht is {{ age }} oud.'
  now: >-
    Het {{ "was" if is_past else "is" }} {{ say("weather.degrees", number=degrees) }} {{ "graad" if degrees | abs == 1 else "graden" }}
    {%- if sky %} en {{ say("weather.sky", sky=sky) }}{% endif %}{% if place %} in {{ place }}{% endif %}
    {%- if felt is not none %}, met een gevoelstemperatuur van {{ say("weather.degrees", number=felt) }}{% endif %}.
  range: >-
    tussen {{ say("weather.degrees", number=low) }} en {{ say("weather.degrees", number=high) }} graden
    {%- if chance %}, en de kans op {{ "sneeuw" if sky == "snowy" else "regen" }} is {{ chance }} procent{% endif %}
  rest_of_day: 'Vandaag wordt het {% include "weather.range" %}.'
  day: >-
    {{ "Morgen" if tomorrow else "Vandaag" }} wordt het{% if place %} in {{ place }}{% endif %}
    {% if sky %}{{ say("weather.sky", sky=sky) }}, {% endif %}{% include "weather.range" %}.
  too_far: 'Ik heb alleen het weer voor vandaag en morgen.'
  not_covered: 'Mijn verwachting gaat niet tot die dag.'
  nowhere: 'Ik weet niet waar je bent. Vraag het nog eens met een plaats.'
  no_place: 'Ik kan geen plaats vinden die {{ place }} heet.'
  action: 'het weer{% if place %} in {{ place }}{% endif %} opzoeken'
