# Model-written. en/weather.yaml explains the keys.

intents:
  AskWeather:
    data:
      - sentences:
          - "qué tiempo <weather_is> [fuera|afuera] <weather_where>"
          - "[(cómo|qué tal) (está|estará|va a estar)|cuál es|dime] [el|la] (clima|pronóstico [del tiempo]|previsión [del tiempo]) <weather_where>"
          - "((cómo|qué tal) (está|estará|va a estar)|dime) el tiempo <weather_where>"
          - "el tiempo <weather_given>"
          - "(llueve|nieva|lloverá|nevará|va a (llover|nevar)|está (lloviendo|nevando)|<weather_is> sol) [fuera|afuera] <weather_where>"
          - "(necesito|necesitaré|me llevo) [el|un] paraguas <weather_where>"
      - sentences:
          - "<weather_is> viento <weather_where>"
          - "cuánto viento <weather_is> <weather_where>"
        slots: {measure: wind_speed}
      - sentences:
          - "((qué temperatura|cuántos grados) (<weather_is>|hay)|cuál (es|será) la temperatura|<weather_is> (frío|calor)) ((fuera|afuera|en la calle) <weather_where>|<weather_given>)"
          - "cuál es la temperatura exterior"
        slots: {measure: temperature}
      - sentences:
          - "(cuál es la temperatura|(qué temperatura|cuántos grados) (hace|hay))"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_is: "(hace|hará|va a hacer)"
  weather_when: "([para|de] [el] {day} [{part}]|{part}|{weather_later:ahead})"
  weather_in: "(en|para|de) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}
  weather_later:
    values:
      - {in: "[para] ((este|el) fin de semana|esta semana|la (próxima semana|semana que viene))", out: 2}

words:
  here: ["aquí", "fuera", "afuera", "casa", "la calle"]
  no_places: ["y", "o", "pero", "si", "ti", "mí", "verano", "invierno", "primavera", "otoño", "semana", "general", "espera"]
  articles: ["para", "de", "el", "la", "los", "las", "un", "una", "mi", "nuestro", "nuestra"]
  outdoors: ["exterior", "fuera", "afuera"]

replies:
  sky: >-
    {{ {
    "clear": "cielo despejado", "clear-night": "cielo despejado", "sunny": "sol",
    "mostly_clear": "pocas nubes", "partlycloudy": "nubes y claros", "cloudy": "nubes",
    "overcast": "cielo cubierto", "fog": "niebla", "drizzle": "llovizna",
    "freezing_rain": "lluvia helada", "rainy": "lluvia", "pouring": "lluvia intensa",
    "showers": "chubascos", "snowy": "nieve", "snowy-rainy": "aguanieve", "hail": "granizo",
    "lightning": "tormenta", "lightning-rainy": "tormenta y lluvia", "windy": "viento",
    "windy-variant": "viento y nubes", "exceptional": "tiempo extremo"
    }[sky] or sky }}
  degrees: '{{ "menos " if number < 0 }}{{ number | abs }}'
  stale: 'Esto no está al día: mi último parte es de hace {{ age }}.'
  now: >-
    {{ "Hacía" if is_past else "Hace" }} {{ say("weather.degrees", number=degrees) }} grado{{ "s" if degrees | abs != 1 }}{% if place %} en {{ place }}{% endif %}
    {%- if sky %}, con {{ say("weather.sky", sky=sky) }}{% endif %}
    {%- if felt is not none %}, y una sensación de {{ say("weather.degrees", number=felt) }}{% endif %}.
  range: >-
    entre {{ say("weather.degrees", number=low) }} y {{ say("weather.degrees", number=high) }} grados
    {%- if chance %}, y la probabilidad de {{ "nieve" if sky == "snowy" else "lluvia" }} es del {{ chance }} por ciento{% endif %}
  rest_of_day: 'Hoy hará {% include "weather.range" %}.'
  day: >-
    {{ "Mañana" if tomorrow else "Hoy" }}{% if place %} en {{ place }}{% endif %}
    {% if sky %}habrá {{ say("weather.sky", sky=sky) }}. Hará{% else %}hará{% endif %} {% include "weather.range" %}.
  too_far: 'Solo tengo el tiempo de hoy y de mañana.'
  not_covered: 'La previsión que tengo no llega a ese día.'
  nowhere: 'No sé dónde estás. Pregunta otra vez con un lugar.'
  no_place: 'No encuentro ningún lugar llamado {{ place }}.'
  action: 'consultar el tiempo{% if place %} en {{ place }}{% endif %}'
