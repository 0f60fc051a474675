# Model-written. en/states.yaml explains the keys.

intents:
  AskHouse:
    data:
      - sentences:
          - "<states_is> <states_it> [<states_in>] <states_now>"
          - "<states_is> <states_it> <states_now> <states_in>"
          - "(heb ik|hebben we) <states_it> {states_state:state}[ ](gelaten|gedaan|laten staan)"
          - "is {name} [nog|al] (op|in) [het|de] {states_zone:state}"
      - sentences:
          - "<states_is> er [nog] [een] {name} [<states_in>] <states_now>"
          - "<states_is> er [nog] [een] {name} <states_now> <states_in>"
          - "<states_is> er [nog] iets <states_now> [<states_in>]"
        slots: {question: any}
      - sentences:
          - "<states_is> (alle|beide) {name} [<states_in>] <states_now>"
          - "<states_is> alles <states_now> [<states_in>]"
        slots: {question: all}
      - sentences:
          - "welk[e] {name} [<states_in>] <states_is> [er] <states_now> [<states_in>]"
          - "wat <states_is> er <states_now> [<states_in>]"
        slots: {question: which}
      - sentences:
          - "hoeveel {name} [<states_in>] <states_is> [er] <states_now> [<states_in>]"
        slots: {question: how_many}
      - sentences:
          - "wie (is|zijn) [er] [(op|in) [het|de]] {states_zone:state}"
        slots: {question: which, domain: person}
      - sentences:
          - "is er iemand [(op|in) [het|de]] {states_zone:state}"
        slots: {question: any, domain: person}
      - sentences:
          - "is iedereen [(op|in) [het|de]] {states_zone:state}"
        slots: {question: all, domain: person}
      - sentences:
          - "<states_what> de (status|toestand) van <states_it>"
          - "wat doet <states_it>"
        slots: {question: is}
      - sentences:
          - "<states_what> <states_it>"
      - sentences:
          - "(wat staat er op <states_it>|lees <states_it> voor)"
      - sentences:
          - "waar is {name}"
        slots: {measure: location}
      - sentences:
          - "wanneer is <states_it>"
        slots: {measure: time}
      - sentences:
          - "is het {states_feel:measure} <states_in>"
          - "<states_what> (de|het) [huidige] {states_measure:measure} (van <states_it>|<states_in>)"
          - "<states_what> de [huidige] {states_climate:measure}"
          - "hoe {states_quality:measure} <states_is> <states_it>"
          - "hoe {states_feel:measure} is het (<states_in>|binnen)"
          - "welke {states_measure:measure} (heeft|hebben) <states_it>"
      - sentences:
          - "hoeveel (batterij|accu|lading) heeft <states_it> [nog]"
          - "hoe vol is de (accu|batterij) van <states_it>"
        slots: {measure: battery, only_a_device: true}
      - sentences:
          - "hoeveel [stroom] verbruikt <states_it>"
        slots: {measure: power}
      - sentences:
          - "hoe lang (moet|duurt) <states_it> nog"
          - "wanneer is <states_it> klaar"
        slots: {measure: time_left}
      - sentences:
          - "op (hoeveel graden|welke temperatuur) staat <states_it> [<states_in>] [ingesteld]"
        slots: {measure: target_temperature}
      - sentences:
          - "(wat|welk nummer|welke muziek) (speelt er|wordt er afgespeeld) [nu] [<states_in>|op <states_it>]"
          - "wat speelt <states_it> [af]"
          - "welk nummer is dit"
        slots: {measure: media}

expansion_rules:
  states_what: "(wat is|hoe hoog is|vertel me)"
  states_it: "[de|het|mijn|onze|ons] {name}"
  states_now: "[nog|al|nu] {states_state:state}"
  states_is: "(is|zijn|staat|staan|zit|zitten)"
  states_in: "((in|op) [de|het] ({area}|{floor})|{floor}|{states_here:here})"

lists:
  states_zone: {wildcard: true}
  states_here:
    values:
      - {in: "(hier|in deze (kamer|ruimte))", out: true}
      - {in: "(ergens|in huis)", out: false}
  states_state:
    values:
      - {in: "(aan|ingeschakeld)", out: "on"}
      - {in: "uit[geschakeld]", out: "off"}
      - {in: "(open|geopend)", out: open}
      - {in: "(dicht|gesloten)", out: closed}
      - {in: "(op slot|vergrendeld)", out: locked}
      - {in: "(van het slot|ontgrendeld)", out: unlocked}
      - {in: "aan het (spelen|afspelen)", out: playing}
      - {in: "(bezig|aan het draaien)", out: running}
      - {in: "klaar", out: done}
      - {in: "aan het [op]laden", out: charging}
      - {in: "nat", out: wet}
      - {in: "bijna leeg", out: low}
      - {in: "op scherp", out: armed}
      - {in: "(niet bereikbaar|offline)", out: unavailable}
      - {in: "thuis", out: home}
      - {in: "weg", out: away}
  states_climate:
    values:
      - {in: "temperatuur", out: temperature}
      - {in: "[lucht]vochtigheid", out: humidity}
  states_measure:
    values:
      - {in: "temperatuur", out: temperature}
      - {in: "ingestelde temperatuur", out: target_temperature}
      - {in: "[lucht]vochtigheid", out: humidity}
      - {in: "helderheid", out: brightness}
      - {in: "volume", out: volume}
      - {in: "(batterij|accu)[niveau]", out: battery}
      - {in: "(positie|stand)", out: position}
      - {in: "snelheid", out: speed}
      - {in: "kleur", out: color}
      - {in: "(vermogen|verbruik)", out: power}
      - {in: "gewicht", out: weight}
  states_feel:
    values:
      - {in: "(warm|koud|heet)", out: temperature}
      - {in: "vochtig", out: humidity}
      - {in: "(fel|helder)", out: brightness}
  states_quality:
    values:
      - {in: "(warm|koud|heet)", out: temperature}
      - {in: "vochtig", out: humidity}
      - {in: "(fel|helder)", out: brightness}
      - {in: "(hard|luid)", out: volume}
      - {in: "ver open", out: position}

words:
  definite: ["de", "het", "mijn", "onze", "ons"]
  possessive: ["mijn", "onze", "ons"]
  joiners: ["en", "of"]
  indefinite: ["een"]
  pronouns: ["het", "hij", "ze", "zij", "dat", "dit", "die", "er", "alles", "je"]
  defining: ["wat is", "wat is een"]
  within: ["in"]
  home: ["thuis", "in huis"]
  away: ["weg", "niet thuis"]
  zones: ["werk", "school"]

replies:
  is: '{{ "zijn" if plural else "is" }} {{ now }}'
  level: '{{ "zijn" if plural else "is" }} {{ now }}, op {{ level }}'
  amount: '{{ "staan" if plural else "staat" }} op {{ value }}'
  text: '{{ "melden" if plural else "meldt" }} {{ value }}'
  time: 'is {{ value }}'
  left: 'loopt nog {{ value }}'
  zone: 'is op de locatie {{ zone }}'
  playing: '{{ "spelen" if plural else "speelt" }} {{ title }}{% if artist %} van {{ artist }}{% endif %}'
  items: 'heeft {{ count }} item{{ "s" if count != 1 }}'
  climate: '{% if mode %}staat op {{ mode }}{% if target %} op {{ target }}{% endif %}{% if low %} tussen {{ low }} en {{ high }}{% endif %}{% else %}{{ "zijn" if plural else "is" }} {{ now }}{% endif %}{% if reads %}, en meet {{ reads }}{% endif %}'
  minus: 'min {{ number }}'
  per: '{{ amount }} per {{ unit }}'
  in_area: '{{ name }} ({{ area }})'
  weather: 'het weer voor {{ name }}: {{ sky }}{% if degrees %} bij {{ degrees }}{% endif %}'
  measure: '{{ label }} van {{ name }} is {{ value }}'
  none: 'er zijn geen {{ nouns }} {{ nows }}'
  all: '{{ "beide" if count == 2 else "alle " ~ count }} {{ nouns }} zijn {{ nows }}'
  count: '{% if count == 1 %}1 {{ noun }} is {{ now }}{% else %}{{ count }} {{ nouns }} zijn {{ nows }}{% endif %}{% if is_partial %}, waaronder {% else %}{% if names %}: {% endif %}{% endif %}{{ names | listed }}'
  nobody: 'niemand {{ is }}'
  silence: 'er wordt niets afgespeeld'
  several: 'er zijn {{ count }} {{ nouns }}{% if is_partial %}, waaronder {% else %}: {% endif %}{{ names | listed }}'
  more: 'er {{ "is" if count == 1 else "zijn" }} er nog {{ count }}'
  unreported: 'die waarde wordt niet gemeld'
  "yes": 'ja, {{ clause }}'
  "no": 'nee, {{ clause }}'
  check: '{{ name or "het huis" }} controleren'
  list: 'de apparaten in huis opsommen'

agreement:
  plural: ["-lampen", "-lichten", "-gordijnen", "-rolluiken", "-jaloezieën", "-deuren", "-ramen", "-spots", "-spotjes"]

conditions:
  "on": "aan"
  "off": "uit"
  unavailable: "niet bereikbaar"
  unknown: "in onbekende toestand"
  open: "open"
  closed: "dicht"
  opening: "aan het opengaan"
  closing: "aan het sluiten"
  locked: "op slot"
  unlocked: "niet op slot"
  locking: "aan het vergrendelen"
  unlocking: "aan het ontgrendelen"
  jammed: "geblokkeerd"
  home: "thuis"
  away: "niet thuis"
  playing: "aan het afspelen"
  paused: "gepauzeerd"
  buffering: "aan het laden"
  idle: "inactief"
  standby: "stand-by"
  running: "bezig"
  not_running: "niet bezig"
  stopped: "gestopt"
  done: "klaar"
  cleaning: "aan het schoonmaken"
  mowing: "aan het maaien"
  docked: "in het laadstation"
  returning: "op weg naar het laadstation"
  error: "in storing"
  disarmed: "uitgeschakeld"
  arming: "aan het inschakelen"
  pending: "aan het aftellen"
  armed: "ingeschakeld"
  armed_home: "ingeschakeld voor thuis"
  armed_away: "ingeschakeld voor afwezig"
  armed_night: "ingeschakeld voor de nacht"
  triggered: "geactiveerd"
  clear: "niet geactiveerd"
  occupied: "bezet"
  unoccupied: "vrij"
  wet: "nat"
  dry: "droog"
  low: "bijna leeg"
  fine: "in orde"
  problem: "in storing"
  charging: "aan het opladen"
  not_charging: "niet aan het opladen"
  connected: "verbonden"
  disconnected: "niet verbonden"
  plugged_in: "aangesloten"
  unplugged: "niet aangesloten"
  cold: "koud"
  hot: "heet"
  normal: "normaal"
  bright: "in het licht"
  dark: "in het donker"
  moving: "in beweging"
  still: "niet in beweging"
  powered: "onder stroom"
  unpowered: "zonder stroom"
  outdated: "niet bijgewerkt"
  up_to_date: "bijgewerkt"
  above_horizon: "op"
  below_horizon: "onder"

modes:
  heat: "verwarmen"
  cool: "koelen"
  heat_cool: "verwarmen en koelen"
  auto: "automatisch"
  dry: "drogen"
  fan_only: "ventileren"

colors:
  white: "wit"
  red: "rood"
  orange: "oranje"
  yellow: "geel"
  green: "groen"
  turquoise: "turquoise"
  blue: "blauw"
  purple: "paars"
  pink: "roze"

labels:
  temperature: "de temperatuur"
  target_temperature: "de ingestelde temperatuur"
  humidity: "de luchtvochtigheid"
  target_humidity: "de ingestelde luchtvochtigheid"
  brightness: "de helderheid"
  volume_level: "het volume"
  battery_level: "het batterijniveau"
  percentage: "de snelheid"
  position: "de stand"
  hs_color: "de kleur"
  pressure: "de luchtdruk"
  wind_speed: "de windsnelheid"
  uv_index: "de uv-index"

nouns:
  light: ["lamp", "lampen"]
  door: ["deur", "deuren"]
  window: ["raam", "ramen"]
  lock: ["slot", "sloten"]
  blind: ["jaloezie", "jaloezieën"]
  shutter: ["rolluik", "rolluiken"]
  curtain: ["gordijn", "gordijnen"]
  fan: ["ventilator", "ventilatoren"]
  switch: ["schakelaar", "schakelaars"]
  media_player: ["speler", "spelers"]
  battery: ["batterij", "batterijen"]
  sensor: ["sensor", "sensoren"]
  person: ["persoon", "personen"]
  thing: ["apparaat", "apparaten"]

units:
  "%": ["procent"]
  "°": ["graad", "graden"]
  K: ["kelvin"]
  W: ["watt"]
  kW: ["kilowatt"]
  Wh: ["wattuur"]
  kWh: ["kilowattuur"]
  MWh: ["megawattuur"]
  V: ["volt"]
  A: ["ampère"]
  lx: ["lux"]
  dB: ["decibel"]
  hPa: ["hectopascal"]
  mbar: ["millibar"]
  inHg: ["inch kwik"]
  mm: ["millimeter"]
  cm: ["centimeter"]
  m: ["meter"]
  km: ["kilometer"]
  in: ["inch"]
  mi: ["mijl"]
  L: ["liter"]
  gal: ["gallon"]
  "m³": ["kubieke meter"]
  "μg": ["microgram"]
  kg: ["kilo"]
  lb: ["pond"]
  Mbit: ["megabit"]
  s: ["seconde", "seconden"]
  min: ["minuut", "minuten"]
  h: ["uur"]
  EUR: ["euro"]
  USD: ["dollar"]
  GBP: ["pond"]
  CHF: ["frank"]
  BRL: ["real"]
