# Model-written. en/states.yaml explains the keys.

intents:
  AskHouse:
    data:
      - sentences:
          - "<states_it> [<states_in>] [já|ainda] (está|estão|ficou|ficaram) <states_now> [<states_in>]"
          - "(está|estão) <states_now> <states_it>"
          - "[eu] deixei <states_it> <states_now>"
          - "<states_it> já {states_state:state}"
          - "[o|a] {name} está (no|na|em) {states_zone:state}"
      - sentences:
          - "(há|tem|ficou) (algum[a]|alguns|algumas|um[a]) {name} <states_now> [<states_in>]"
          - "(há|tem) {name} <states_now> [<states_in>]"
          - "algum[a] {name} está <states_now> [<states_in>]"
          - "(há|tem) (algo|alguma coisa) <states_now> [<states_in>]"
        slots: {question: any}
      - sentences:
          - "(todas as|todos os) {name} [<states_in>] estão <states_now> [<states_in>]"
          - "estão (todas as|todos os) {name} [<states_in>] <states_now>"
          - "<states_it> estão tod(a|o)s <states_now>"
          - "(está tudo|tudo está) <states_now> [<states_in>]"
        slots: {question: all}
      - sentences:
          - "(que|qual|quais) {name} [<states_in>] (está|estão) <states_now> [<states_in>]"
          - "o que [é que] está <states_now> [<states_in>]"
        slots: {question: which}
      - sentences:
          - "quant(a|o)s {name} [<states_in>] estão <states_now> [<states_in>]"
        slots: {question: how_many}
      - sentences:
          - "quem [é que] está [no|na|em] {states_zone:state}"
        slots: {question: which, domain: person}
      - sentences:
          - "((há|tem|está) alguém|alguém está) (no|na|em) {states_zone:state}"
        slots: {question: any, domain: person}
      - sentences:
          - "(estão todos|todos estão|todo mundo está) (no|na|em) {states_zone:state}"
        slots: {question: all, domain: person}
      - sentences:
          - "<states_what> o (estado|status) <states_of>"
          - "o que [é que] <states_it> está (fazendo|a fazer)"
        slots: {question: is}
      - sentences:
          - "(<states_what>|como (está|estão)) <states_it>"
      - sentences:
          - "(o que (há|tem|está) n(a|o) [minha|nossa] {name}|(lê|leia) <states_it>)"
      - sentences:
          - "onde está [o|a] {name}"
        slots: {measure: location}
      - sentences:
          - "quando é <states_it>"
        slots: {measure: time}
      - sentences:
          - "está {states_feel:measure} <states_in>"
          - "<states_what> (o|a) {states_measure:measure} [atual] (<states_of>|<states_in>)"
          - "<states_what> a {states_climate:measure} [atual]"
          - "que {states_climate:measure} (está|faz) <states_in>"
          - "quão {states_feel:measure} está <states_in>"
      - sentences:
          - "quant(a|o) [de] (bateria|carga) (tem <states_it>|<states_it> [ainda] tem)"
        slots: {measure: battery, only_a_device: true}
      - sentences:
          - "quanto (consome <states_it>|<states_it> está (consumindo|a consumir))"
        slots: {measure: power}
      - sentences:
          - "quanto [tempo] falta para <states_it> (acabar|terminar)"
        slots: {measure: time_left}
      - sentences:
          - "(a|em|para) (que temperatura|quantos graus) está [(regulad|ajustad)(o|a)] <states_it> [<states_in>]"
        slots: {measure: target_temperature}
      - sentences:
          - "(o que|que música) [é que] está (tocando|a tocar) [<states_in>|(no|na) {name}]"
          - "o que <states_it> está (tocando|a tocar)"
          - "que música é (esta|essa)"
        slots: {measure: media}

expansion_rules:
  states_what: "(qual [é]|diga-me|diz-me|me diga|me diz)"
  states_it: "[o|a|os|as] [meu[s]|minha[s]|noss(o|a)[s]] {name}"
  states_of: "d(e|o|a|os|as) [meu|minha|noss(o|a)] {name}"
  states_now: "[ainda|já] {states_state:state}"
  states_in: "((no|na|em|do|da) ({area}|{floor})|{floor}|{states_here:here})"

lists:
  states_zone: {wildcard: true}
  states_here:
    values:
      - {in: "(aqui|nesta (sala|divisão)|neste cômodo)", out: true}
      - {in: "(em|na) casa", out: false}
  states_state:
    values:
      - {in: "(ligad|aces)(o|a)[s]", out: "on"}
      - {in: "(desligad|apagad)(o|a)[s]", out: "off"}
      - {in: "abert(o|a)[s]", out: open}
      - {in: "fechad(o|a)[s]", out: closed}
      - {in: "trancad(o|a)[s]", out: locked}
      - {in: "destrancad(o|a)[s]", out: unlocked}
      - {in: "(tocando|a tocar)", out: playing}
      - {in: "(funcionando|a funcionar|em funcionamento)", out: running}
      - {in: "(pront(o|a)[s]|terminou|acabou)", out: done}
      - {in: "(carregando|a carregar)", out: charging}
      - {in: "molhad(o|a)[s]", out: wet}
      - {in: "frac(o|a)[s]", out: low}
      - {in: "armad(o|a)[s]", out: armed}
      - {in: "(indisponível|indisponíveis|offline)", out: unavailable}
      - {in: "em casa", out: home}
      - {in: "fora [de casa]", out: away}
  states_climate:
    values:
      - {in: "temperatura", out: temperature}
      - {in: "[h]umidade", out: humidity}
  states_measure:
    values:
      - {in: "temperatura", out: temperature}
      - {in: "temperatura (desejada|alvo)", out: target_temperature}
      - {in: "[h]umidade", out: humidity}
      - {in: "brilho", out: brightness}
      - {in: "volume", out: volume}
      - {in: "[nível d(e|a)] (bateria|carga)", out: battery}
      - {in: "posição", out: position}
      - {in: "velocidade", out: speed}
      - {in: "cor", out: color}
      - {in: "(potência|consumo)", out: power}
      - {in: "peso", out: weight}
  states_feel:
    values:
      - {in: "(quente|frio)", out: temperature}
      - {in: "[h]úmido", out: humidity}
      - {in: "claro", out: brightness}

words:
  definite: ["o", "a", "os", "as", "do", "da", "dos", "das", "meu", "minha", "nosso", "nossa"]
  possessive: ["meu", "minha", "nosso", "nossa"]
  joiners: ["e", "ou"]
  indefinite: ["um", "uma"]
  pronouns: ["isso", "isto", "ele", "ela", "eles", "elas", "tudo", "você"]
  defining: ["o que é"]
  within: ["no", "na", "em"]
  home: ["casa", "em casa"]
  away: ["fora", "fora de casa"]
  zones: ["trabalho", "escola"]

replies:
  is: '{{ "estão" if plural else "está" }} {{ now }}'
  level: '{{ "estão" if plural else "está" }} {{ now }}, a {{ level }}'
  amount: '{{ "marcam" if plural else "marca" }} {{ value }}'
  text: '{{ "indicam" if plural else "indica" }} {{ value }}'
  time: 'é {{ value }}'
  left: 'termina em {{ value }}'
  zone: 'está em {{ zone }}'
  playing: '{{ "estão" if plural else "está" }} tocando {{ title }}{% if artist %} de {{ artist }}{% endif %}'
  items: 'tem {{ "um item" if count == 1 else count ~ " itens" }}'
  climate: '{% if mode %}está no modo {{ mode }}{% if target %} a {{ target }}{% endif %}{% if low %} entre {{ low }} e {{ high }}{% endif %}{% else %}{{ "estão" if plural else "está" }} {{ now }}{% endif %}{% if reads %}, e marca {{ reads }}{% endif %}'
  minus: 'menos {{ number }}'
  per: '{{ amount }} por {{ unit }}'
  in_area: '{{ name }} ({{ area }})'
  weather: 'o tempo em {{ name }}: {{ sky }}{% if degrees %}, com {{ degrees }}{% endif %}'
  measure: '{{ label }} de {{ name }} é {{ "de " if is_a_number }}{{ value }}'
  none: 'nenhum{{ "a" if feminine }} {{ noun }} está {{ now }}'
  all: '{{ "todas as" if feminine else "todos os" }} {{ nouns }} estão {{ nows }}'
  count: '{% if count == 1 %}um{{ "a" if feminine }} {{ noun }} está {{ now }}{% else %}{{ count }} {{ nouns }} estão {{ nows }}{% endif %}{% if is_partial %}, incluindo {% else %}{% if names %}: {% endif %}{% endif %}{{ names | listed }}'
  nobody: 'ninguém {{ is }}'
  silence: 'não há nada tocando'
  several: 'há {{ count }} {{ nouns }}{% if is_partial %}, incluindo {% else %}: {% endif %}{{ names | listed }}'
  more: 'há mais {{ count }}'
  unreported: 'não tenho essa medida'
  "yes": 'sim, {{ clause }}'
  "no": 'não, {{ clause }}'
  check: 'verificar {{ name or "a casa" }}'
  list: 'listar os dispositivos da casa'

agreement:
  head: "first"
  endings: ["o", "a", "os", "as"]
  plural: ["-s"]
  singular: ["gás", "micro"]
  feminine: ["-a", "-ção", "-são", "-gem", "luz", "luze", "tv", "fonte", "rede", "chave"]
  masculine: ["clima", "sistema", "programa", "sofá", "dia", "mapa"]

conditions:
  "on": "ligad*"
  "off": "desligad*"
  unavailable: "sem ligação"
  unknown: "em estado desconhecido"
  open: "abert*"
  closed: "fechad*"
  opening: "abrindo"
  closing: "fechando"
  locked: "trancad*"
  unlocked: "destrancad*"
  locking: "trancando"
  unlocking: "destrancando"
  jammed: "emperrad*"
  home: "em casa"
  away: "fora de casa"
  playing: "tocando"
  paused: "em pausa"
  buffering: "carregando"
  idle: "em repouso"
  standby: "em espera"
  running: "em funcionamento"
  not_running: "parad*"
  stopped: "parad*"
  done: "pront*"
  cleaning: "limpando"
  mowing: "cortando"
  docked: "na base"
  returning: "voltando para a base"
  error: "com um erro"
  disarmed: "desarmad*"
  arming: "armando"
  pending: "prestes a disparar"
  armed: "armad*"
  armed_home: "armad* no modo casa"
  armed_away: "armad* no modo ausente"
  armed_night: "armad* no modo noturno"
  triggered: "acionad*"
  clear: "sem detectar nada"
  occupied: "ocupad*"
  unoccupied: "sem ninguém"
  wet: "molhad*"
  dry: "sec*"
  low: "frac*"
  fine: "em ordem"
  problem: "com um problema"
  charging: "carregando"
  not_charging: "sem carregar"
  connected: "conectad*"
  disconnected: "desconectad*"
  plugged_in: "na tomada"
  unplugged: "fora da tomada"
  cold: "fri*"
  hot: "com temperatura alta"
  normal: "em valores normais"
  bright: "detectando luz"
  dark: "no escuro"
  moving: "em movimento"
  still: "parad*"
  powered: "com energia"
  unpowered: "sem energia"
  outdated: "desatualizad*"
  up_to_date: "atualizad*"
  above_horizon: "acima do horizonte"
  below_horizon: "abaixo do horizonte"

modes:
  heat: "aquecimento"
  cool: "refrigeração"
  heat_cool: "aquecimento e refrigeração"
  auto: "automático"
  dry: "desumidificação"
  fan_only: "ventilação"

colors:
  white: "branco"
  red: "vermelho"
  orange: "laranja"
  yellow: "amarelo"
  green: "verde"
  turquoise: "turquesa"
  blue: "azul"
  purple: "roxo"
  pink: "rosa"

labels:
  temperature: "a temperatura"
  target_temperature: "a temperatura desejada"
  humidity: "a umidade"
  target_humidity: "a umidade desejada"
  brightness: "o brilho"
  volume_level: "o volume"
  battery_level: "o nível da bateria"
  percentage: "a velocidade"
  position: "a posição"
  hs_color: "a cor"
  pressure: "a pressão"
  wind_speed: "a velocidade do vento"
  uv_index: "o índice UV"

nouns:
  light: ["luz", "luzes"]
  door: ["porta", "portas"]
  window: ["janela", "janelas"]
  lock: ["fechadura", "fechaduras"]
  blind: ["persiana", "persianas"]
  shutter: ["persiana", "persianas"]
  curtain: ["cortina", "cortinas"]
  fan: ["ventilador", "ventiladores"]
  switch: ["interruptor", "interruptores"]
  media_player: ["reprodutor", "reprodutores"]
  battery: ["bateria", "baterias"]
  sensor: ["sensor", "sensores"]
  person: ["pessoa", "pessoas"]
  thing: ["dispositivo", "dispositivos"]

units:
  "%": ["por cento"]
  "°": ["grau", "graus"]
  K: ["kelvin"]
  W: ["watt", "watts"]
  kW: ["quilowatt", "quilowatts"]
  Wh: ["watt-hora", "watts-hora"]
  kWh: ["quilowatt-hora", "quilowatts-hora"]
  MWh: ["megawatt-hora", "megawatts-hora"]
  V: ["volt", "volts"]
  A: ["ampere", "amperes"]
  lx: ["lux"]
  dB: ["decibel", "decibéis"]
  hPa: ["hectopascal", "hectopascais"]
  mbar: ["milibar", "milibares"]
  inHg: ["polegada de mercúrio", "polegadas de mercúrio"]
  mm: ["milímetro", "milímetros"]
  cm: ["centímetro", "centímetros"]
  m: ["metro", "metros"]
  km: ["quilômetro", "quilômetros"]
  in: ["polegada", "polegadas"]
  mi: ["milha", "milhas"]
  L: ["litro", "litros"]
  gal: ["galão", "galões"]
  "m³": ["metro cúbico", "metros cúbicos"]
  "μg": ["micrograma", "microgramas"]
  kg: ["quilo", "quilos"]
  lb: ["libra", "libras"]
  Mbit: ["megabit", "megabits"]
  s: ["segundo", "segundos"]
  min: ["minuto", "minutos"]
  h: ["hora", "horas"]
  EUR: ["euro", "euros"]
  USD: ["dólar", "dólares"]
  GBP: ["libra", "libras"]
  CHF: ["franco", "francos"]
  BRL: ["real", "reais"]
