# Model-written. en/weather.yaml explains the keys.

intents:
  AskWeather:
    data:
      - sentences:
          - "(como (está|estará|vai estar|fica)|diga-me|diz-me|me diga|me diz) o (tempo|clima) [<weather_out>] <weather_where>"
          - "[qual [é]|diga-me|diz-me|me diga|me diz] [a] previsão [do tempo] <weather_where>"
          - "que tempo <weather_is> [<weather_out>] <weather_where>"
          - "o tempo <weather_given>"
          - "(vai (chover|nevar|fazer sol)|chove|neva|está (chovendo|nevando|a chover|a nevar)) [<weather_out>] <weather_where>"
          - "(preciso|vou precisar) de [um] guarda-chuva <weather_where>"
      - sentences:
          - "(está (vento|ventando)|vai ventar) [<weather_out>] <weather_where>"
        slots: {measure: wind_speed}
      - sentences:
          - "((que temperatura|quantos graus) (<weather_is>|estão)|qual [é|será] a temperatura|<weather_is> (frio|calor)) (<weather_out> <weather_where>|<weather_given>)"
          - "qual [é] a temperatura (exterior|externa)"
        slots: {measure: temperature}
      - sentences:
          - "(qual [é] a temperatura|(que temperatura|quantos graus) (está|estão|faz))"
        slots: {measure: temperature, indoors_first: true}

expansion_rules:
  weather_is: "(faz|fará|está|vai (fazer|estar))"
  weather_out: "([lá] fora|na rua)"
  weather_when: "([para|de|no|na] {day} [{part}]|{part}|{weather_later:ahead})"
  weather_in: "(em|no|na|para) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}
  weather_later:
    values:
      - {in: "[para] ((no|neste|este|o) fim de semana|[n]esta semana|[n]a próxima semana)", out: 2}

words:
  here: ["aqui", "fora", "lá fora", "casa", "rua"]
  no_places: ["e", "ou", "mas", "se", "você", "mim", "verão", "inverno", "primavera", "outono", "semana", "geral", "sol"]
  articles: ["para", "o", "a", "um", "uma", "meu", "minha", "nosso", "nossa"]
  outdoors: ["exterior", "externa", "fora"]

replies:
  sky: >-
    {{ {
    "clear": "céu limpo", "clear-night": "céu limpo", "sunny": "sol",
    "mostly_clear": "poucas nuvens", "partlycloudy": "algumas nuvens", "cloudy": "nuvens",
    "overcast": "céu encoberto", "fog": "nevoeiro", "drizzle": "chuvisco",
    "freezing_rain": "chuva congelante", "rainy": "chuva", "pouring": "chuva forte",
    "showers": "aguaceiros", "snowy": "neve", "snowy-rainy": "chuva e neve", "hail": "granizo",
    "lightning": "trovoada", "lightning-rainy": "trovoada e chuva", "windy": "vento",
    "windy-variant": "vento e nuvens", "exceptional": "tempo extremo"
    }[sky] or sky }}
  degrees: '{{ "menos " if number < 0 }}{{ number | abs }}'
  stale: 'Isto não está atualizado: o meu último boletim é de há {{ age }}.'
  now: >-
    A temperatura{% if place %} em {{ place }}{% endif %} {{ "era" if is_past else "é" }} de {{ say("weather.degrees", number=degrees) }} grau{{ "s" if degrees | abs != 1 }}
    {%- if sky %}, com {{ say("weather.sky", sky=sky) }}{% endif %}
    {%- if felt is not none %}, e a sensação é de {{ say("weather.degrees", number=felt) }}{% endif %}.
  range: >-
    entre {{ say("weather.degrees", number=low) }} e {{ say("weather.degrees", number=high) }} graus
    {%- if chance %}, e a probabilidade de {{ "neve" if sky == "snowy" else "chuva" }} é de {{ chance }} por cento{% endif %}
  rest_of_day: 'Hoje fica {% include "weather.range" %}.'
  day: >-
    {{ "Amanhã" if tomorrow else "Hoje" }}{% if place %} em {{ place }}{% endif %}
    {% if sky %}haverá {{ say("weather.sky", sky=sky) }}. A{% else %}a{% endif %} temperatura fica {% include "weather.range" %}.
  too_far: 'Só tenho a previsão para hoje e amanhã.'
  not_covered: 'A previsão que tenho não chega a esse dia.'
  nowhere: 'Não sei onde você está. Pergunte de novo com um lugar.'
  no_place: 'Não encontro nenhum lugar chamado {{ place }}.'
  action: 'consultar o tempo{% if place %} em {{ place }}{% endif %}'
