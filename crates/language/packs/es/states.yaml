# Model-written. en/states.yaml explains the keys.

intents:
  AskHouse:
    data:
      - sentences:
          - "(está|están|sigue|siguen) (<states_now> <states_it>|<states_it> <states_now>) [<states_in>]"
          - "[me] (he dejado|dejé) (<states_now> <states_it>|<states_it> <states_now>)"
          - "[ya] (ha|han) {states_state:state} [ya] <states_it>"
          - "está {name} en [el|la] {states_zone:state}"
      - sentences:
          - "(hay|queda[n]) (algún|alguna[s]|algunos|un[a]) {name} <states_now> [<states_in>]"
          - "hay {name} <states_now> [<states_in>]"
          - "hay algo <states_now> [<states_in>]"
        slots: {question: any}
      - sentences:
          - "están (todas las|todos los) {name} [<states_in>] <states_now>"
          - "están <states_now> (todas las|todos los) {name} [<states_in>]"
          - "está todo <states_now> [<states_in>]"
        slots: {question: all}
      - sentences:
          - "(qué|cuáles) {name} [<states_in>] (está[n]|hay) <states_now> [<states_in>]"
          - "qué (está|hay) <states_now> [<states_in>]"
        slots: {question: which}
      - sentences:
          - "cuánt(a|o)s {name} [<states_in>] (están|hay) <states_now> [<states_in>]"
        slots: {question: how_many}
      - sentences:
          - "quién[es] (está[n]|hay) [en [el|la]] {states_zone:state}"
        slots: {question: which, domain: person}
      - sentences:
          - "hay alguien en [el|la] {states_zone:state}"
        slots: {question: any, domain: person}
      - sentences:
          - "(están todos|está todo el mundo) en [el|la] {states_zone:state}"
        slots: {question: all, domain: person}
      - sentences:
          - "<states_what> el estado <states_of>"
          - "qué (hace|está haciendo) <states_it>"
        slots: {question: is}
      - sentences:
          - "(<states_what>|cómo está[n]|cuánto marca) <states_it>"
      - sentences:
          - "(qué (hay|tengo) en|lee|léeme) <states_it>"
      - sentences:
          - "dónde está {name}"
        slots: {measure: location}
      - sentences:
          - "cuándo es <states_it>"
        slots: {measure: time}
      - sentences:
          - "hace {states_feel:measure} <states_in>"
          - "<states_what> (el|la) {states_measure:measure} [actual] (<states_of>|<states_in>)"
          - "<states_what> la {states_climate:measure} [actual]"
          - "qué {states_climate:measure} (hace|hay) (<states_in>|dentro)"
          - "qué {states_measure:measure} tiene[n] <states_it>"
          - "cuánt(o|a) {states_feel:measure} (hace|hay) <states_in>"
      - sentences:
          - "cuánta (batería|carga) (tiene <states_it>|[le] queda (a <states_it>|al {name}))"
        slots: {measure: battery, only_a_device: true}
      - sentences:
          - "cuánto (consume|está consumiendo) <states_it>"
        slots: {measure: power}
      - sentences:
          - "cuánto [tiempo] le (queda|falta) (a <states_it>|al {name})"
        slots: {measure: time_left}
      - sentences:
          - "a (qué temperatura|cuánto|cuántos grados) está (puest|ajustad)(o|a) <states_it> [<states_in>]"
        slots: {measure: target_temperature}
      - sentences:
          - "qué [canción|música] (suena|está sonando|se está reproduciendo) [<states_in>|en <states_it>]"
          - "qué está reproduciendo <states_it>"
          - "qué canción es esta"
        slots: {measure: media}

expansion_rules:
  states_what: "(cuál es|dime)"
  states_it: "[el|la|los|las|mi[s]|nuestr(o|a)[s]] {name}"
  states_of: "(de <states_it>|del {name})"
  states_now: "[ya|todavía|aún] {states_state:state}"
  states_in: "(((en|de) [el|la]|del) ({area}|{floor})|{floor}|{states_here:here})"

lists:
  states_zone: {wildcard: true}
  states_here:
    values:
      - {in: "(aquí|en esta habitación)", out: true}
      - {in: "en [la] casa", out: false}
  states_state:
    values:
      - {in: "(encendid|prendid)(o|a)[s]", out: "on"}
      - {in: "apagad(o|a)[s]", out: "off"}
      - {in: "abiert(o|a)[s]", out: open}
      - {in: "cerrad(o|a)[s]", out: closed}
      - {in: "(cerrad(o|a)[s] con llave|bloquead(o|a)[s])", out: locked}
      - {in: "desbloquead(o|a)[s]", out: unlocked}
      - {in: "(sonando|reproduciendo)", out: playing}
      - {in: "(en marcha|funcionando)", out: running}
      - {in: "(terminad|acabad|list)(o|a)[s]", out: done}
      - {in: "cargando", out: charging}
      - {in: "mojad(o|a)[s]", out: wet}
      - {in: "baj(o|a)[s]", out: low}
      - {in: "armad(o|a)[s]", out: armed}
      - {in: "sin conexión", out: unavailable}
      - {in: "en casa", out: home}
      - {in: "fuera [de casa]", out: away}
  states_climate:
    values:
      - {in: "temperatura", out: temperature}
      - {in: "humedad", out: humidity}
  states_measure:
    values:
      - {in: "temperatura", out: temperature}
      - {in: "temperatura (deseada|objetivo)", out: target_temperature}
      - {in: "humedad", out: humidity}
      - {in: "brillo", out: brightness}
      - {in: "volumen", out: volume}
      - {in: "[nivel de] (batería|carga)", out: battery}
      - {in: "posición", out: position}
      - {in: "velocidad", out: speed}
      - {in: "color", out: color}
      - {in: "(potencia|consumo)", out: power}
      - {in: "peso", out: weight}
  states_feel:
    values:
      - {in: "(calor|frío)", out: temperature}
      - {in: "humedad", out: humidity}
      - {in: "luz", out: brightness}

words:
  definite: ["el", "la", "los", "las", "del", "al", "mi", "mis", "nuestro", "nuestra"]
  possessive: ["mi", "mis", "nuestro", "nuestra"]
  joiners: ["y", "o"]
  indefinite: ["un", "una"]
  pronouns: ["eso", "esto", "él", "ella", "todo", "algo"]
  defining: ["qué es"]
  within: ["en"]
  home: ["casa", "en casa", "la casa"]
  away: ["fuera", "fuera de casa"]
  zones: ["trabajo", "colegio", "escuela"]

replies:
  is: '{{ "están" if plural else "está" }} {{ now }}'
  level: '{{ "están" if plural else "está" }} {{ now }}, al {{ level }}'
  amount: '{{ "marcan" if plural else "marca" }} {{ value }}'
  text: '{{ "indican" if plural else "indica" }} {{ value }}'
  time: 'es {{ value }}'
  left: 'termina en {{ value }}'
  zone: 'está en {{ zone }}'
  playing: '{{ "están" if plural else "está" }} reproduciendo {{ title }}{% if artist %} de {{ artist }}{% endif %}'
  items: 'tiene {{ "un elemento" if count == 1 else count ~ " elementos" }}'
  climate: '{% if mode %}está en modo {{ mode }}{% if target %} a {{ target }}{% endif %}{% if low %} entre {{ low }} y {{ high }}{% endif %}{% else %}{{ "están" if plural else "está" }} {{ now }}{% endif %}{% if reads %}, y marca {{ reads }}{% endif %}'
  minus: 'menos {{ number }}'
  per: '{{ amount }} por {{ unit }}'
  in_area: '{{ name }} ({{ area }})'
  weather: 'el tiempo en {{ name }}: {{ sky }}{% if degrees %}, con {{ degrees }}{% endif %}'
  measure: '{{ label }} de {{ name }} es {{ "de " if is_a_number }}{{ value }}'
  none: '{{ "ninguna" if feminine else "ningún" }} {{ noun }} está {{ now }}'
  all: '{{ "las" if feminine else "los" }} {{ count }} {{ nouns }} están {{ nows }}'
  count: '{% if count == 1 %}un{{ "a" if feminine }} {{ noun }} está {{ now }}{% else %}{{ count }} {{ nouns }} están {{ nows }}{% endif %}{% if is_partial %}, por ejemplo {% else %}{% if names %}: {% endif %}{% endif %}{{ names | listed }}'
  nobody: 'nadie {{ is }}'
  silence: 'no se está reproduciendo nada'
  several: 'hay {{ count }} {{ nouns }}{% if is_partial %}, por ejemplo {% else %}: {% endif %}{{ names | listed }}'
  more: 'hay {{ count }} más'
  unreported: 'no tengo esa medida'
  "yes": 'sí, {{ clause }}'
  "no": 'no, {{ clause }}'
  check: 'comprobar {{ name or "la casa" }}'
  list: 'enumerar los dispositivos de la casa'

agreement:
  head: "first"
  endings: ["o", "a", "os", "as"]
  plural: ["-s"]
  singular: ["lavavajillas", "gas", "microondas", "cortacésped"]
  feminine: ["-a", "-ción", "-sión", "luz", "luce", "tele", "tv", "radio", "fuente", "red", "llave"]
  masculine: ["clima", "sistema", "programa", "sofá", "día", "mapa", "lavavajilla", "microonda"]

conditions:
  "on": "encendid*"
  "off": "apagad*"
  unavailable: "sin conexión"
  unknown: "en estado desconocido"
  open: "abiert*"
  closed: "cerrad*"
  opening: "abriéndose"
  closing: "cerrándose"
  locked: "cerrad* con llave"
  unlocked: "sin cerrar con llave"
  locking: "bloqueándose"
  unlocking: "desbloqueándose"
  jammed: "atascad*"
  home: "en casa"
  away: "fuera de casa"
  playing: "reproduciendo"
  paused: "en pausa"
  buffering: "cargando"
  idle: "en reposo"
  standby: "en espera"
  running: "en marcha"
  not_running: "parad*"
  stopped: "parad*"
  done: "list*"
  cleaning: "limpiando"
  mowing: "cortando el césped"
  docked: "en su base"
  returning: "volviendo a su base"
  error: "dando un error"
  disarmed: "desarmad*"
  arming: "armándose"
  pending: "a punto de saltar"
  armed: "armad*"
  armed_home: "armad* en modo casa"
  armed_away: "armad* en modo ausente"
  armed_night: "armad* en modo noche"
  triggered: "activad*"
  clear: "sin detectar nada"
  occupied: "ocupad*"
  unoccupied: "sin nadie"
  wet: "mojad*"
  dry: "sec*"
  low: "baj*"
  fine: "bien"
  problem: "dando un problema"
  charging: "cargando"
  not_charging: "sin cargar"
  connected: "conectad*"
  disconnected: "desconectad*"
  plugged_in: "enchufad*"
  unplugged: "desenchufad*"
  cold: "frí*"
  hot: "a temperatura alta"
  normal: "en valores normales"
  bright: "detectando luz"
  dark: "a oscuras"
  moving: "en movimiento"
  still: "quiet*"
  powered: "con corriente"
  unpowered: "sin corriente"
  outdated: "sin actualizar"
  up_to_date: "al día"
  above_horizon: "sobre el horizonte"
  below_horizon: "bajo el horizonte"

modes:
  heat: "calor"
  cool: "frío"
  heat_cool: "calor y frío"
  auto: "automático"
  dry: "deshumidificación"
  fan_only: "ventilación"

colors:
  white: "el blanco"
  red: "el rojo"
  orange: "el naranja"
  yellow: "el amarillo"
  green: "el verde"
  turquoise: "el turquesa"
  blue: "el azul"
  purple: "el morado"
  pink: "el rosa"

labels:
  temperature: "la temperatura"
  target_temperature: "la temperatura deseada"
  humidity: "la humedad"
  target_humidity: "la humedad deseada"
  brightness: "el brillo"
  volume_level: "el volumen"
  battery_level: "el nivel de batería"
  percentage: "la velocidad"
  position: "la posición"
  hs_color: "el color"
  pressure: "la presión"
  wind_speed: "la velocidad del viento"
  uv_index: "el índice UV"

nouns:
  light: ["luz", "luces"]
  door: ["puerta", "puertas"]
  window: ["ventana", "ventanas"]
  lock: ["cerradura", "cerraduras"]
  blind: ["persiana", "persianas"]
  shutter: ["persiana", "persianas"]
  curtain: ["cortina", "cortinas"]
  fan: ["ventilador", "ventiladores"]
  switch: ["interruptor", "interruptores"]
  media_player: ["reproductor", "reproductores"]
  battery: ["batería", "baterías"]
  sensor: ["sensor", "sensores"]
  person: ["persona", "personas"]
  thing: ["dispositivo", "dispositivos"]

units:
  "%": ["por ciento"]
  "°": ["grado", "grados"]
  K: ["kelvin"]
  W: ["vatio", "vatios"]
  kW: ["kilovatio", "kilovatios"]
  Wh: ["vatio hora", "vatios hora"]
  kWh: ["kilovatio hora", "kilovatios hora"]
  MWh: ["megavatio hora", "megavatios hora"]
  V: ["voltio", "voltios"]
  A: ["amperio", "amperios"]
  lx: ["lux"]
  dB: ["decibelio", "decibelios"]
  hPa: ["hectopascal", "hectopascales"]
  mbar: ["milibar", "milibares"]
  inHg: ["pulgada de mercurio", "pulgadas de mercurio"]
  mm: ["milímetro", "milímetros"]
  cm: ["centímetro", "centímetros"]
  m: ["metro", "metros"]
  km: ["kilómetro", "kilómetros"]
  in: ["pulgada", "pulgadas"]
  mi: ["milla", "millas"]
  L: ["litro", "litros"]
  gal: ["galón", "galones"]
  "m³": ["metro cúbico", "metros cúbicos"]
  "μg": ["microgramo", "microgramos"]
  kg: ["kilo", "kilos"]
  lb: ["libra", "libras"]
  Mbit: ["megabit", "megabits"]
  s: ["segundo", "segundos"]
  min: ["minuto", "minutos"]
  h: ["hora", "horas"]
  EUR: ["euro", "euros"]
  USD: ["dólar", "dólares"]
  GBP: ["libra", "libras"]
  CHF: ["franco", "francos"]
  BRL: ["real", "reales"]
