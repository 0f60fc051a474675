# Questions about the house, and their answers.

# `{name}` may be a whole noun phrase, such as "the lights upstairs". Of the slots, `question` is
# is, any, all, which or how_many, `only_a_device` refuses a name that the house lacks, and
# `only_asked` needs a question mark.
intents:
  AskHouse:
    data:
      - sentences:
          - "(is|are) [not] {name} <states_now> [<states_in>] [yet]"
          - "is {name} [still] {states_going:state}"
          - "(is|are) {name} <states_in> <states_now>"
          - "<states_whether> {name} (is|are) <states_now> [<states_in>]"
          - "<states_left> {name} {states_state:state} [<states_in>]"
          - "(did|have) (i|we) {states_done:state} {name}"
          - "(has|have) {name} {states_ended:state} [yet]"
          - "is {name} [still] (at|in) {states_zone:state}"
      - sentences: ["{name} [is|are] <states_now>"]
        slots: {only_asked: true}
      - sentences:
          - "<states_any> {name} [<states_in>] [left] <states_now>"
          - "<states_any> {name} [left] <states_now> <states_in>"
          - "<states_any> {states_state:state} {name} [<states_in>]"
          - "<states_whether> any {name} (is|are) <states_now> [<states_in>]"
          - "(is [there]|<states_left>) (anything|something) [left] <states_now> [<states_in>]"
        slots: {question: any}
      - sentences:
          - "(are (all|both) [of]|is every) {name} [<states_in>] <states_now>"
          - "(are (all|both) [of]|is every) {name} <states_now> <states_in>"
          - "are {name} all <states_now>"
          - "is (everything|the [whole] house) <states_now> [<states_in>]"
          - "<states_whether> all [of] {name} are <states_now> [<states_in>]"
        slots: {question: all}
      - sentences:
          - "[tell me] (which|what) [of] {name} [<states_in>] (is|are|<states_left>) <states_now>"
          - "[tell me] (which|what) [of] {name} (is|are|<states_left>) <states_now> <states_in>"
          - "what is <states_now> [<states_in>]"
        slots: {question: which}
      - sentences:
          - "[tell me] how many [of] {name} [<states_in>] are <states_now>"
          - "[tell me] how many [of] {name} are <states_now> <states_in>"
        slots: {question: how_many}
      - sentences: ["(is|are) there [any] (motion|movement) [<states_in>]"]
        slots: {question: any, state: occupied}
      - sentences: ["(is|are) there [any] [water] leak[s] [<states_in>]"]
        slots: {question: any, state: wet}
      - sentences: ["(which|what|are [there] any) batteries [are] [running] (low|flat)"]
        slots: {question: which, state: low}
      - sentences: ["who is [still] [at|in] {states_zone:state}"]
        slots: {question: which, domain: person}
      - sentences: ["is [there] (anyone|anybody) [still] [at|in] {states_zone:state}"]
        slots: {question: any, domain: person}
      - sentences: ["is (everyone|everybody) [at|in] {states_zone:state}"]
        slots: {question: all, domain: person}
      - sentences:
          - "[<states_what>] (state|status) of {name}"
          - "<states_what> {name} (state|status)"
          - "what (is|are) {name} (doing|up to)"
        slots: {question: is}
      - sentences: ["<states_what> [current] [(value|level|reading) of] {name} [level|reading|at]"]
      - sentences:
          - "list [all] [of] {name} [<states_in>]"
          - "(what|which|how many) {name} (are there|do (i|we) have) [<states_in>]"
        slots: {question: is, several: true}
      - sentences: ["([tell me] what (is|do (i|we) have) on|read [me|out]|is there anything on) {name}"]
      - sentences: ["(when|what time) is {name}"]
        slots: {measure: time}
      - sentences: ["where is {name}"]
        slots: {measure: location}
      - sentences:
          - "<states_what> [current] {states_measure:measure} ((of|on|for|in) {name}|<states_in>)"
          - "<states_what> {name}['s] [current] {states_measure:measure} [at]"
          - "<states_what> the [current] {states_climate:measure} [inside|indoors]"
          - "how {states_quality:measure} (is|are) {name}"
          - "how {states_feel:measure} is it (<states_in>|inside|indoors)"
          - "(is it|does it feel) <states_feels> (<states_in>|inside|indoors) [<states_for>]"
          - "(is it|does it feel) <states_feels> <states_for> <states_in>"
          - "(is {area}|does {area} feel|<states_whether> {area} is) <states_feels> [<states_for>]"
          - "has ({area} {states_changed:measure}|it {states_changed:measure} <states_in>) [yet]"
          - "what {states_measure:measure} (is|are) ({name}|it <states_in>) [at]"
      - sentences:
          - "how much (charge|battery) [life] (does {name} [still] have|has {name} [got]|is [there] [left] (in|on) {name}) [left]"
          - "how charged is {name}"
        slots: {measure: battery, only_a_device: true}
      - sentences: ["(is {name} [fully] charged|how full is {name})"]
        slots: {measure: battery}
      - sentences: ["how much (power|electricity) (is|are) {name} (using|drawing)"]
        slots: {measure: power}
      - sentences:
          - "(how long|how much time) (is left on {name}|(has {name} [got]|does {name} have) left)"
          - "when (will {name} (be done|be finished|finish)|does {name} finish)"
        slots: {measure: time_left}
      - sentences: ["what [temperature] (is|are) {name} [<states_in>] set (to|at)"]
        slots: {measure: target_temperature}
      - sentences:
          - "what [song|track|music] is [currently] playing [<states_in>|on {name}]"
          - "what is {name} playing"
          - "(what (song|track) is this|what is this (song|track)|who (sings|is singing) this [song])"
        slots: {measure: media}

expansion_rules:
  states_what: "(what (is|are)|tell me|give me|check)"
  states_whether: "(check|see|tell me|do you know) (if|whether)"
  states_left: "(did (i|we|you|anyone|someone) leave|(have|has) (i|we|you|anyone|someone) left)"
  states_any: "(any|(is|are) [there] any [of]|is there a|are there|<states_left> any)"
  states_feels: "[still] [getting] [too|very|a bit|nice and] {states_feel:measure} [enough] [yet]"
  states_for: "(for (him|her|them|us|baby|kids|children|bed|bedtime|a nap)|to (sleep|work) [in])"
  states_now: "[still|currently|already] {states_state:state}"
  states_in: "((in|on) ({area}|{floor})|{floor}|{states_here:here})"

lists:
  states_zone: {wildcard: true}
  states_here:
    values:
      - {in: "(in here|in this room)", out: true}
      - {in: "(anywhere|in the house|at home)", out: false}
  states_state:
    values:
      - {in: "([turned|switched] on|not off)", out: "on"}
      - {in: "([turned|switched] off|not on)", out: "off"}
      - {in: "(open[ed]|not (closed|shut))", out: open}
      - {in: "(closed|shut|drawn)", out: closed}
      - {in: "locked [up]", out: locked}
      - {in: "(unlocked|not locked)", out: unlocked}
      - {in: "playing", out: playing}
      - {in: "paused", out: paused}
      - {in: "running", out: running}
      - {in: "(done|finished)", out: done}
      - {in: "charging", out: charging}
      - {in: "docked", out: docked}
      - {in: "(wet|leaking)", out: wet}
      - {in: "[running] low", out: low}
      - {in: "armed", out: armed}
      - {in: "disarmed", out: disarmed}
      - {in: "occupied", out: occupied}
      - {in: "(unavailable|offline)", out: unavailable}
      - {in: "([back] home|at home|back)", out: home}
      - {in: "away", out: away}
  states_going:
    values:
      - {in: "going", out: running}
  states_done:
    values:
      - {in: "lock[ed]", out: locked}
      - {in: "(close[d]|shut)", out: closed}
      - {in: "(turn[ed]|switch[ed]) off", out: "off"}
  states_ended:
    values:
      - {in: "(finished|stopped)", out: done}
  states_climate:
    values:
      - {in: "(temperature|temp)", out: temperature}
      - {in: "humidity", out: humidity}
      - {in: "volume", out: volume}
  states_measure:
    values:
      - {in: "(temperature|temp)", out: temperature}
      - {in: "(target temperature|set point)", out: target_temperature}
      - {in: "humidity", out: humidity}
      - {in: "brightness", out: brightness}
      - {in: "volume", out: volume}
      - {in: "(battery|charge) [level]", out: battery}
      - {in: "position", out: position}
      - {in: "speed", out: speed}
      - {in: "color", out: color}
      - {in: "power [use|usage|consumption]", out: power}
      - {in: "(co2|carbon dioxide) [level]", out: carbon_dioxide}
      - {in: "weight", out: weight}
  states_changed:
    values:
      - {in: "(warmed up|heated up|cooled (down|off))", out: temperature}
  states_feel:
    values:
      - {in: "(warm|hot|cold|cool|chilly|freezing|boiling)", out: temperature}
      - {in: "(humid|damp)", out: humidity}
      - {in: "bright", out: brightness}
  states_quality:
    values:
      - {in: "(warm|hot|cold|cool)", out: temperature}
      - {in: "(humid|damp)", out: humidity}
      - {in: "bright", out: brightness}
      - {in: "loud", out: volume}
      - {in: "[far|wide] open", out: position}

words:
  # Before one word, only these make it a thing of the house: "the energy".
  definite: ["the", "my", "our"]
  possessive: ["my", "our"]
  # Between two kinds: "doors and windows".
  joiners: ["and", "or"]
  indefinite: ["a", "an"]
  # They are no names.
  pronouns: ["it", "they", "that", "this", "these", "those", "he", "she", "you", "we", "there"]
  # With one word after it, this asks what the word means.
  defining: ["what is", "what is a", "what is an", "what are"]
  # Without one of these, words that name no place are not taken for one.
  within: ["in"]
  # Where somebody may be. The house's own zones count too.
  home: ["home", "at home", "back", "back home", "in the house", "the house"]
  away: ["away", "out", "not home", "not at home"]
  zones: ["work", "school"]

replies:
  # What follows a name, with its verb. Each is given `plural`.
  is: '{{ "are" if plural else "is" }} {{ now }}'
  level: '{{ "are" if plural else "is" }} {{ now }}, at {{ level }}'
  amount: '{{ "are" if plural else "is" }} {{ "at " if is_a_level }}{{ value }}'
  text: '{{ "are" if plural else "is" }} {{ value }}'
  time: 'is {{ value }}'
  left: 'has {{ value }} left'
  zone: 'is at {{ zone }}'
  playing: '{{ "are" if plural else "is" }} playing {{ title }}{% if artist %} by {{ artist }}{% endif %}'
  items: 'has {{ count }} item{{ "s" if count != 1 }}'
  climate: '{% if mode %}is set to {{ mode }}{% if target %} at {{ target }}{% endif %}{% if low %} between {{ low }} and {{ high }}{% endif %}{% else %}{{ "are" if plural else "is" }} {{ now }}{% endif %}{% if reads %}, and reads {{ reads }}{% endif %}'
  # Values.
  minus: 'minus {{ number }}'
  per: '{{ amount }} per {{ unit }}'
  in_area: '{{ name }} in the {{ area }}'
  # Clauses. `noun` and `nouns` are the singular and the plural, and `now` and `nows` agree with them.
  weather: 'the weather for {{ name }} is {{ sky }}{% if degrees %} and {{ degrees }}{% endif %}'
  measure: 'the {{ label }} of {{ name }} is {{ value }}'
  none: 'no {{ nouns }} are {{ nows }}'
  all: '{{ "both" if count == 2 else "all " ~ count }} {{ nouns }} are {{ nows }}'
  count: '{% if count == 1 %}1 {{ noun }} is {{ now }}{% else %}{{ count }} {{ nouns }} are {{ nows }}{% endif %}{% if is_partial %}, among them {% else %}{% if names %}: {% endif %}{% endif %}{{ names | listed }}'
  nobody: 'nobody {{ is }}'
  silence: 'nothing is playing'
  several: 'there are {{ count }} {{ nouns }}{% if is_partial %}, among them {% else %}: {% endif %}{{ names | listed }}'
  more: 'there {{ "is" if count == 1 else "are" }} {{ count }} more'
  unreported: 'it reports no {{ label }}'
  "yes": 'yes, {{ clause }}'
  "no": 'no, {{ clause }}'
  # What the two tools do, to follow "Shall I".
  check: 'check {{ name or "the house" }}'
  list: 'list what is in the house'

# How a name's number and gender are guessed from its `head`, the `first` or else the last word.
# `singular` and `masculine` list the exceptions to `plural` and `feminine`; "-s" is an ending.
# The four `endings` replace a `*` in a condition: masculine, feminine, and the plurals of both.
agreement:
  plural: ["blinds", "curtains", "doors", "gates", "lamps", "lights", "shades", "shutters", "speakers", "windows"]

# What follows "is". Any other state is said as Home Assistant has it.
conditions:
  "on": "on"
  "off": "off"
  unavailable: "unavailable"
  unknown: "unknown"
  open: "open"
  closed: "closed"
  opening: "opening"
  closing: "closing"
  locked: "locked"
  unlocked: "unlocked"
  locking: "locking"
  unlocking: "unlocking"
  jammed: "jammed"
  home: "home"
  away: "away"
  playing: "playing"
  paused: "paused"
  buffering: "buffering"
  idle: "idle"
  standby: "on standby"
  running: "running"
  not_running: "not running"
  stopped: "stopped"
  done: "done"
  cleaning: "cleaning"
  mowing: "mowing"
  docked: "docked"
  returning: "returning to its dock"
  error: "reporting an error"
  disarmed: "disarmed"
  arming: "arming"
  pending: "about to go off"
  armed: "armed"
  armed_home: "armed for home"
  armed_away: "armed for away"
  armed_night: "armed for the night"
  triggered: "triggered"
  clear: "clear"
  occupied: "occupied"
  unoccupied: "unoccupied"
  wet: "wet"
  dry: "dry"
  low: "low"
  fine: "fine"
  problem: "reporting a problem"
  charging: "charging"
  not_charging: "not charging"
  connected: "connected"
  disconnected: "disconnected"
  plugged_in: "plugged in"
  unplugged: "unplugged"
  cold: "cold"
  hot: "hot"
  normal: "normal"
  bright: "seeing light"
  dark: "seeing no light"
  moving: "moving"
  still: "not moving"
  powered: "powered"
  unpowered: "without power"
  outdated: "due for an update"
  up_to_date: "up to date"
  above_horizon: "up"
  below_horizon: "down"

# A thermostat's.
modes:
  heat: "heat"
  cool: "cool"
  heat_cool: "heat or cool"
  auto: "auto"
  dry: "dry"
  fan_only: "fan only"

colors:
  white: "white"
  red: "red"
  orange: "orange"
  yellow: "yellow"
  green: "green"
  turquoise: "turquoise"
  blue: "blue"
  purple: "purple"
  pink: "pink"

# By an attribute's name.
labels:
  temperature: "temperature"
  target_temperature: "target temperature"
  humidity: "humidity"
  target_humidity: "target humidity"
  brightness: "brightness"
  volume_level: "volume"
  battery_level: "battery level"
  percentage: "speed"
  position: "position"
  hs_color: "colour"
  pressure: "air pressure"
  wind_speed: "wind speed"
  uv_index: "UV index"

# The singular, and then the plural if it differs.
nouns:
  light: ["light", "lights"]
  door: ["door", "doors"]
  window: ["window", "windows"]
  lock: ["lock", "locks"]
  blind: ["blind", "blinds"]
  shutter: ["shutter", "shutters"]
  curtain: ["curtain", "curtains"]
  fan: ["fan", "fans"]
  switch: ["switch", "switches"]
  media_player: ["player", "players"]
  battery: ["battery", "batteries"]
  sensor: ["sensor", "sensors"]
  person: ["person", "people"]
  thing: ["thing", "things"]

# Likewise. Any other unit is said as it is written.
units:
  "%": ["percent"]
  "°": ["degree", "degrees"]
  K: ["kelvin"]
  W: ["watt", "watts"]
  kW: ["kilowatt", "kilowatts"]
  Wh: ["watt hour", "watt hours"]
  kWh: ["kilowatt hour", "kilowatt hours"]
  MWh: ["megawatt hour", "megawatt hours"]
  V: ["volt", "volts"]
  A: ["amp", "amps"]
  lx: ["lux"]
  dB: ["decibel", "decibels"]
  hPa: ["hectopascal", "hectopascals"]
  mbar: ["millibar", "millibars"]
  inHg: ["inch of mercury", "inches of mercury"]
  mm: ["millimeter", "millimeters"]
  cm: ["centimeter", "centimeters"]
  m: ["meter", "meters"]
  km: ["kilometer", "kilometers"]
  in: ["inch", "inches"]
  mi: ["mile", "miles"]
  L: ["liter", "liters"]
  gal: ["gallon", "gallons"]
  "m³": ["cubic meter", "cubic meters"]
  "μg": ["microgram", "micrograms"]
  kg: ["kilogram", "kilograms"]
  lb: ["pound", "pounds"]
  Mbit: ["megabit", "megabits"]
  s: ["second", "seconds"]
  min: ["minute", "minutes"]
  h: ["hour", "hours"]
  EUR: ["euro", "euros"]
  USD: ["dollar", "dollars"]
  GBP: ["pound", "pounds"]
  CHF: ["franc", "francs"]
  BRL: ["real", "reais"]
