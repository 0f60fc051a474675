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
  weather_when: "([para|de] [el] {day} [{part}]|{part}|[para|de] {period})"
  weather_in: "(en|para|de) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}

words:
  here: ["mi zona", "por aquí", "aquí", "fuera", "afuera", "casa", "la calle"]
  no_places: ["y", "o", "pero", "si", "ti", "mí", "verano", "invierno", "primavera", "otoño", "semana", "general", "espera"]
  articles: ["para", "de", "el", "la", "los", "las", "un", "una", "mi", "nuestro", "nuestra"]
  outdoors: ["exterior", "fuera", "afuera"]
  itself: ["qué tiempo", "el tiempo", clima, pronóstico, previsión, "del tiempo"]
  skies: [sol, soleado, nublado, nubes, niebla, tormenta, tormentas, granizo, "buen tiempo"]
  about_sunrise: [amanece, amanecer, amanecerá, "sale el sol", "saldrá el sol", "salida del sol"]
  about_sunset: [anochece, atardecer, anochecerá, "se pone el sol", "se pondrá el sol", "puesta de sol",
    "puesta del sol", oscurece]
  about_umbrella: [paraguas, chubasquero, impermeable]
  about_coat: [abrigo, chaqueta, chamarra, jersey, suéter, bufanda, guantes, gorro, "pantalón corto",
    abrigarme, "me pongo"]
  about_snow: [nieve, nieva, nevar, nevará, nevando]
  about_rain: [lluvia, lluvias, llueve, llueva, llover, lloverá, lloviendo, chubascos, precipitaciones]
  about_wind: [viento, ventoso, rachas]
  about_humidity: [humedad, húmedo]
  about_uv: [uv, "índice uv", "protector solar", "crema solar"]
  about_temperature: [temperatura, temperaturas, grados, calor, frío, fresco, helada, helar, máxima,
    mínima]
  asking: [qué, cuál, cómo, cuánto, cuántos, cuánta, va, hace, hará, hay, habrá, está, estará, necesito,
    necesitaré, debo, tengo, dime, dame, llueve, lloverá, nevará, "qué tiempo"]
  asking_when: [cuándo, "a qué hora", "qué día"]
  going_on: ["y", "qué tal"]
  before_place: [en, para, de]
  indoors: [dentro, habitación, cuarto, horno, nevera, agua, calefacción, fiebre]
  around: [a, el, la, los, las, un, una, mi, me, es, será, hacer, haber, estar, llevar, llevo, coger,
    ponerme, que, se, espera, probabilidad, posibilidad, mucho, mucha, muy, todavía, luego, "más tarde",
    pronto, o, si, actual, falta]
  not_asked: ["por qué", normalmente, media, promedio, invierno, verano, primavera, otoño, significa,
    marte, luna, poema, cuento, canción, chiste, pon, recuérdame, queda, temporizador,
    polen, "calidad del aire", alerta, aviso]
  of_the_past: [hizo, hacía]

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
    {% if low is none %}hasta {{ say("weather.degrees", number=high) }}{% elif low == high %}unos {{ say("weather.degrees", number=high) }}{% else %}entre {{ say("weather.degrees", number=low) }} y {{ say("weather.degrees", number=high) }}{% endif %} grados
    {%- if chance %}, y la probabilidad de {{ "nieve" if is_snow else "lluvia" }} es del {{ chance }} por ciento{% endif %}
  rest_of_day: 'Hoy hará {% include "weather.range" %}.'
  day: '{{ when | capitalised }}{% if place %} en {{ place }}{% endif %} {% if sky %}habrá {{ say("weather.sky", sky=sky) }}. Hará{% else %}hará{% endif %} {% include "weather.range" %}.'
  days: >-
    {{ when | capitalised }}{% if place %} en {{ place }}{% endif %} {% if sky %}habrá sobre todo {{ say("weather.sky", sky=sky) }}. Las{% else %}las{% endif %} máximas serán de
    {% if lowest_high != high %}{{ say("weather.degrees", number=lowest_high) }} a {% endif %}{{ say("weather.degrees", number=high) }} grados{% if low is not none %}, y la mínima de {{ say("weather.degrees", number=low) }}{% endif %}.
  on_weekday: 'el {% include "times.weekday" %}'
  wet: >-
    Es {{ "probable" if odds == "likely" else "posible" }} que {{ "nieve" if is_snow else "llueva" }}{% if place %} en {{ place }}{% endif %} {{ when }}{% if from %}, más o menos desde las {{ from }}{% endif %}.
    {%- if chance %} La probabilidad es del {{ chance }} por ciento.{% endif %}
    {%- if amount %} Se espera cerca de {{ amount | decimal }} {{ "pulgada" if in_inches else "milímetro" }}{{ "s" if amount != "1" }}.{% endif %}
  dry: 'No se espera {{ "nieve" if is_snow else "lluvia" }}{% if place %} en {{ place }}{% endif %} {{ when }}.'
  drying: 'La previsión no da más para {{ when }}.'
  whole_day: 'No tengo previsión para esas horas en concreto.'
  umbrella: >-
    {{ "Lleva paraguas, que ahora mismo te mojas." if is_wet_now else {"likely": "Lleva paraguas.", "possible": "Quizá necesites paraguas.", "dry": "No necesitarás paraguas."}[odds] }}
  clothes: >-
    {{ {"coat": "Abrígate bien.", "jacket": "Lleva una chaqueta.", "none": "El tiempo es suave, no necesitas abrigo.", "light": "Basta con ropa ligera."}[clothes] }}
  wind: >-
    {% if when %}{{ when | capitalised }} el viento{% if place %} en {{ place }}{% endif %} será{% else %}El viento{% if place %} en {{ place }}{% endif %} {{ "era" if is_past else "es" }}{% endif %}
    {{ {"light": "flojo", "moderate": "moderado", "strong": "fuerte"}[force] }}, de {{ "hasta " if when }}{{ speed }} {{ "millas" if in_miles else "kilómetros" }} por hora.
  humidity: '{% if when %}{{ when | capitalised }} la humedad{% if place %} en {{ place }}{% endif %} llegará al{% else %}La humedad{% if place %} en {{ place }}{% endif %} {{ "era" if is_past else "es" }} del{% endif %} {{ humidity }} por ciento.'
  uv: '{{ when | capitalised }} el índice UV{% if place %} en {{ place }}{% endif %} llegará a {{ uv }}{{ ", así que protégete la piel" if uv >= 3 }}.'
  sun: 'El sol {{ ("salió" if rises else "se puso") if is_past else ("sale" if rises else "se pone") }}{% if place %} en {{ place }}{% endif %} {{ when }} a las {{ clock }}.'
  no_sun: '{{ when | capitalised }} el sol no {{ "sale" if rises else "se pone" }}{% if place %} en {{ place }}{% endif %}.'
  ends: '{% if last %}Mi previsión solo llega hasta el {{ last }}.{% else %}No tengo previsión, solo el tiempo actual.{% endif %}'
  which_day: "¿Para qué día?"
  coming_days: "los próximos 7 días"
  past: "Solo tengo la previsión, no el tiempo pasado."
  no_figure: "La previsión que tengo no lo dice."
  no_day: "No sé qué día es {{ day }}."
  at_home: "Este es el tiempo en casa."
  only_at_home: "Solo tengo el tiempo de casa. Para otros lugares, activa el tiempo en mis ajustes."
  not_exposed: "El tiempo no está expuesto a Assist. En Home Assistant, añádelo en Ajustes, Asistentes de voz, Exponer."
  no_station: "Home Assistant no tiene previsión. Añade una allí y exponla a Assist, o activa el tiempo en mis ajustes."
  unavailable: "El tiempo de Home Assistant no está disponible ahora."
  nowhere: 'No sé dónde estás. Pregunta otra vez con un lugar.'
  no_place: 'No encuentro ningún lugar llamado {{ place }}.'
  action: 'consultar el tiempo{% if place %} en {{ place }}{% endif %}'
