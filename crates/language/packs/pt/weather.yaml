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
  weather_when: "([para|de|no|na] {day} [{part}]|{part}|[para|de] {period})"
  weather_in: "(em|no|na|para) {weather_place:place}"
  weather_given: "(<weather_when> [<weather_in>]|<weather_in> [<weather_when>])"
  weather_where: "[<weather_given>]"

lists:
  weather_place: {wildcard: true}

words:
  here: ["por aqui", "aqui", "fora", "lá fora", "casa", "rua"]
  no_places: ["e", "ou", "mas", "se", "você", "mim", "verão", "inverno", "primavera", "outono", "semana", "geral", "sol"]
  articles: ["para", "o", "a", "um", "uma", "meu", "minha", "nosso", "nossa"]
  outdoors: ["exterior", "externa", "fora"]
  itself: ["o tempo", "que tempo", "do tempo", clima, previsão, meteorologia]
  skies: [sol, ensolarado, nublado, nuvens, nevoeiro, neblina, tempestade, trovoada, granizo, "bom tempo"]
  about_sunrise: ["nascer do sol", "sol nasce", "nasce o sol", amanhece, amanhecer]
  about_sunset: ["pôr do sol", "sol se põe", "se põe o sol", anoitece, escurece]
  about_umbrella: ["guarda-chuva", "chapéu de chuva", sombrinha, "capa de chuva", impermeável]
  about_coat: [casaco, jaqueta, blusa, agasalho, cachecol, luvas, gorro, bermuda, calções, vestir]
  about_snow: [neve, neva, nevar, nevando]
  about_rain: [chuva, chove, chover, choverá, chovendo, aguaceiros, precipitação]
  about_wind: [vento, ventando, ventar, ventoso, rajadas]
  about_humidity: [umidade, humidade, abafado]
  about_uv: [uv, "índice uv", "protetor solar"]
  about_temperature: [temperatura, temperaturas, graus, calor, quente, frio, fresco, geada, máxima,
    mínima]
  asking: [qual, como, que, quanto, quantos, vai, vou, está, estará, faz, fará, tem, há, preciso, devo,
    será, diga, diz, chove, "que tempo"]
  asking_when: [quando, "a que horas", "que horas", "que dia"]
  going_on: [e]
  before_place: [em, "no", na, para]
  indoors: [dentro, quarto, sala, forno, geladeira, frigorífico, água, aquecimento, febre]
  around: [a, o, os, as, um, uma, de, meu, minha, me, eu, é, ser, estar, fazer, ter, haver, ficar, fica,
    levar, usar, precisar, chance, probabilidade, muito, muita, ainda, "mais tarde", logo, ou, se, atual,
    lá]
  not_asked: ["por que", porquê, normalmente, média, inverno, verão, primavera, outono, significa, marte, lua, poema, história, música, piada, toca, toque, lembre, lembra, falta, resta,
    temporizador,
    pólen, "qualidade do ar", alerta, aviso]
  of_the_past: [estava, fez]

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
    {% if low is none %}em até {{ say("weather.degrees", number=high) }}{% elif low == high %}perto de {{ say("weather.degrees", number=high) }}{% else %}entre {{ say("weather.degrees", number=low) }} e {{ say("weather.degrees", number=high) }}{% endif %} graus
    {%- if chance %}, e a probabilidade de {{ "neve" if is_snow else "chuva" }} é de {{ chance }} por cento{% endif %}
  rest_of_day: 'Hoje fica {% include "weather.range" %}.'
  day: '{{ when | capitalised }}{% if place %} em {{ place }}{% endif %} {% if sky %}haverá {{ say("weather.sky", sky=sky) }}. A{% else %}a{% endif %} temperatura fica {% include "weather.range" %}.'
  days: >-
    {{ when | capitalised }}{% if place %} em {{ place }}{% endif %} {% if sky %}haverá sobretudo {{ say("weather.sky", sky=sky) }}. As{% else %}as{% endif %} máximas serão de
    {% if lowest_high != high %}{{ say("weather.degrees", number=lowest_high) }} a {% endif %}{{ say("weather.degrees", number=high) }} graus{% if low is not none %}, e a mínima de {{ say("weather.degrees", number=low) }}{% endif %}.
  on_weekday: '{{ "no" if weekday > 5 else "na" }} {% include "times.weekday" %}'
  wet: >-
    {{ "Deve" if odds == "likely" else "Pode" }} {{ "nevar" if is_snow else "chover" }}{% if place %} em {{ place }}{% endif %} {{ when }}{% if from %}, mais ou menos a partir das {{ from }}{% endif %}.
    {%- if chance %} A probabilidade é de {{ chance }} por cento.{% endif %}
    {%- if amount %} A previsão é de cerca de {{ amount | decimal }} {{ "polegada" if in_inches else "milímetro" }}{{ "s" if amount != "1" }}.{% endif %}
  dry: 'Não há previsão de {{ "neve" if is_snow else "chuva" }}{% if place %} em {{ place }}{% endif %} {{ when }}.'
  drying: 'A previsão não indica mais {{ when }}.'
  whole_day: 'Não tenho previsão só para essas horas.'
  umbrella: >-
    {{ "Leve guarda-chuva, o tempo está molhado agora." if is_wet_now else {"likely": "Leve guarda-chuva.", "possible": "Talvez precise de guarda-chuva.", "dry": "Não vai precisar de guarda-chuva."}[odds] }}
  clothes: >-
    {{ {"coat": "Agasalhe-se bem.", "jacket": "Leve um casaco.", "none": "O tempo está ameno, não precisa de casaco.", "light": "Roupa leve basta."}[clothes] }}
  wind: >-
    {% if when %}{{ when | capitalised }} o vento{% if place %} em {{ place }}{% endif %} será{% else %}O vento{% if place %} em {{ place }}{% endif %} {{ "estava" if is_past else "está" }}{% endif %}
    {{ {"light": "fraco", "moderate": "moderado", "strong": "forte"}[force] }}, com {{ "até " if when }}{{ speed }} {{ "milhas" if in_miles else "quilômetros" }} por hora.
  humidity: '{% if when %}{{ when | capitalised }} a umidade{% if place %} em {{ place }}{% endif %} chega a{% else %}A umidade{% if place %} em {{ place }}{% endif %} {{ "era" if is_past else "é" }} de{% endif %} {{ humidity }} por cento.'
  uv: '{{ when | capitalised }} o índice UV{% if place %} em {{ place }}{% endif %} chega a {{ uv }}{{ ", por isso proteja a pele" if uv >= 3 }}.'
  sun: 'O sol {{ ("nasceu" if rises else "se pôs") if is_past else ("nasce" if rises else "se põe") }}{% if place %} em {{ place }}{% endif %} {{ when }} às {{ clock }}.'
  no_sun: '{{ when | capitalised }} o sol não {{ "nasce" if rises else "se põe" }}{% if place %} em {{ place }}{% endif %}.'
  ends: '{% if last %}A minha previsão só vai até {{ last }}.{% else %}Não tenho previsão, só o tempo de agora.{% endif %}'
  which_day: "Para que dia?"
  coming_days: "os próximos 7 dias"
  past: "Só tenho a previsão, não o tempo que já passou."
  no_figure: "A previsão que tenho não diz."
  no_day: "Não sei que dia é {{ day }}."
  at_home: "Este é o tempo em casa."
  only_at_home: "Só tenho o tempo de casa. Para outros lugares, ative o tempo nas minhas configurações."
  not_exposed: "O tempo não está exposto ao Assist. No Home Assistant, adicione-o em Configurações, Assistentes de voz, Expor."
  no_station: "O Home Assistant não tem previsão. Adicione uma lá e exponha-a ao Assist, ou ative o tempo nas minhas configurações."
  unavailable: "O tempo do Home Assistant está indisponível no momento."
  nowhere: 'Não sei onde você está. Pergunte de novo com um lugar.'
  no_place: 'Não encontro nenhum lugar chamado {{ place }}.'
  action: 'consultar o tempo{% if place %} em {{ place }}{% endif %}'
