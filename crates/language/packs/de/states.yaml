# Model-written. en/states.yaml explains the keys.

intents:
  AskHouse:
    data:
      - sentences:
          - "(ist|sind) <states_it> [<states_in>] <states_now>"
          - "(ist|sind) <states_it> <states_now> <states_in>"
          - "(habe ich|haben wir) <states_it> {states_state:state}[ ][gelassen|gemacht]"
          - "ist {name} [noch|schon] (in|bei|auf) [der] {states_zone:state}"
      - sentences:
          - "(ist|sind) [noch] (irgendein[e]|irgendwelche|ein[e]) {name} [<states_in>] <states_now>"
          - "sind noch {name} [<states_in>] {states_state:state}"
          - "ist [<states_in>] [noch] ([irgend]etwas|[irgend]was) [<states_in>] <states_now>"
        slots: {question: any}
      - sentences:
          - "sind (alle|beide) {name} [<states_in>] <states_now>"
          - "ist [<states_in>] alles <states_now>"
        slots: {question: all}
      - sentences:
          - "welche[r|s] {name} [<states_in>] (ist|sind) <states_now>"
          - "welche[r|s] {name} (ist|sind) <states_in> <states_now>"
          - "was ist [<states_in>] <states_now>"
        slots: {question: which}
      - sentences:
          - "wie viele {name} [<states_in>] sind <states_now>"
          - "wie viele {name} sind <states_in> <states_now>"
        slots: {question: how_many}
      - sentences:
          - "wer ist [gerade|alles] [(in|bei|auf) [der]] {states_zone:state}"
        slots: {question: which, domain: person}
      - sentences:
          - "ist [gerade] [irgend]jemand [(in|bei|auf) [der]] {states_zone:state}"
        slots: {question: any, domain: person}
      - sentences:
          - "sind alle [(in|bei|auf) [der]] {states_zone:state}"
        slots: {question: all, domain: person}
      - sentences:
          - "<states_what> der (status|zustand) [von|vom] <states_it>"
          - "was macht [gerade] <states_it> [gerade]"
        slots: {question: is}
      - sentences:
          - "<states_what> <states_it>"
      - sentences:
          - "(was (steht|ist) [alles] auf <states_it>|lies [mir] <states_it> vor)"
      - sentences:
          - "wo ist {name} [gerade]"
        slots: {measure: location}
      - sentences:
          - "wann ist <states_it>"
        slots: {measure: time}
      - sentences:
          - "ist es (<states_in> {states_feel:measure}|{states_feel:measure} <states_in>)"
          - "<states_what> [der|die|das] [aktuelle] {states_measure:measure} ([von|vom] <states_it>|<states_in>)"
          - "<states_what> die [aktuelle] {states_climate:measure}"
          - "wie {states_quality:measure} (ist|sind) <states_it>"
          - "wie {states_feel:measure} ist es [gerade] (<states_in>|drinnen)"
          - "welche[n] {states_measure:measure} (hat|haben) <states_it>"
      - sentences:
          - "wie viel (akku|ladung|batterie) hat <states_it> [noch]"
          - "wie voll ist der akku [von|vom] <states_it>"
        slots: {measure: battery, only_a_device: true}
      - sentences:
          - "wie viel strom (verbraucht|zieht) <states_it> [gerade]"
        slots: {measure: power}
      - sentences:
          - "wie lange (braucht|läuft) <states_it> noch"
          - "wann ist <states_it> fertig"
        slots: {measure: time_left}
      - sentences:
          - "auf (wie viel grad|welche temperatur|was) (ist|steht) <states_it> [<states_in>] [eingestellt|gestellt]"
        slots: {measure: target_temperature}
      - sentences:
          - "(was|welches lied|welcher song|welche musik) (läuft|spielt) [gerade|da] [<states_in>|auf <states_it>]"
          - "was spielt <states_it> [gerade]"
        slots: {measure: media}

expansion_rules:
  states_what: "(wie [hoch] ist|was ist|sag mir)"
  states_it: "[de(r|m|n|s)|die|das|(mein|unser)[e|em|er|en|es]] {name}"
  states_now: "[noch|schon|gerade] {states_state:state}"
  states_in: "((im|in [de(r|m)]|auf de(r|m)) ({area}|{floor})|{floor}|{states_here:here})"

lists:
  states_zone: {wildcard: true}
  states_here:
    values:
      - {in: "(hier [drin]|in diesem (raum|zimmer))", out: true}
      - {in: "(irgendwo|im haus)", out: false}
  states_state:
    values:
      - {in: "(an[geschaltet]|eingeschaltet)", out: "on"}
      - {in: "aus[geschaltet]", out: "off"}
      - {in: "(offen|auf|geöffnet)", out: open}
      - {in: "(zu|geschlossen)", out: closed}
      - {in: "(abgeschlossen|abgesperrt|verriegelt|verschlossen)", out: locked}
      - {in: "(aufgeschlossen|entriegelt|unverschlossen)", out: unlocked}
      - {in: "am (spielen|abspielen)", out: playing}
      - {in: "(in betrieb|am laufen)", out: running}
      - {in: "(fertig|durch)", out: done}
      - {in: "am laden", out: charging}
      - {in: "nass", out: wet}
      - {in: "(fast leer|schwach)", out: low}
      - {in: "scharf[geschaltet]", out: armed}
      - {in: "(nicht erreichbar|offline)", out: unavailable}
      - {in: "(zu hause|daheim)", out: home}
      - {in: "(unterwegs|weg)", out: away}
  states_climate:
    values:
      - {in: "temperatur", out: temperature}
      - {in: "[luft]feuchtigkeit", out: humidity}
  states_measure:
    values:
      - {in: "temperatur", out: temperature}
      - {in: "(soll|ziel)temperatur", out: target_temperature}
      - {in: "[luft]feuchtigkeit", out: humidity}
      - {in: "helligkeit", out: brightness}
      - {in: "lautstärke", out: volume}
      - {in: "(akku|batterie|lade)stand", out: battery}
      - {in: "position", out: position}
      - {in: "geschwindigkeit", out: speed}
      - {in: "farbe", out: color}
      - {in: "(leistung|[strom]verbrauch)", out: power}
      - {in: "gewicht", out: weight}
  states_feel:
    values:
      - {in: "(warm|kalt|heiß)", out: temperature}
      - {in: "feucht", out: humidity}
      - {in: "hell", out: brightness}
  states_quality:
    values:
      - {in: "(warm|kalt|heiß)", out: temperature}
      - {in: "feucht", out: humidity}
      - {in: "hell", out: brightness}
      - {in: "laut", out: volume}
      - {in: "weit (offen|auf)", out: position}

words:
  definite: ["der", "die", "das", "dem", "den", "des", "vom", "mein", "meine", "meinem", "meiner", "unser", "unsere", "unserem", "unserer"]
  possessive: ["mein", "meine", "meinem", "meiner", "unser", "unsere", "unserem", "unserer"]
  joiners: ["und", "oder"]
  indefinite: ["ein", "eine", "einem", "einer", "eines"]
  pronouns: ["es", "er", "sie", "das", "die", "der", "du", "wir", "alles"]
  defining: ["was ist", "was ist ein", "was ist eine"]
  within: ["in", "im"]
  home: ["zu hause", "daheim", "da", "im haus"]
  away: ["unterwegs", "weg", "nicht zu hause", "außer haus"]
  zones: ["arbeit", "schule"]

replies:
  is: '{{ "sind" if plural else "ist" }} {{ now }}'
  level: '{{ "sind" if plural else "ist" }} {{ now }}, auf {{ level }}'
  amount: '{{ "liegen" if plural else "liegt" }} bei {{ value }}'
  text: '{{ "melden" if plural else "meldet" }} {{ value }}'
  time: 'ist {{ value }}'
  left: 'läuft noch {{ value }}'
  zone: 'ist am Ort {{ zone }}'
  playing: '{{ "spielen" if plural else "spielt" }} {{ title }}{% if artist %} von {{ artist }}{% endif %}'
  items: 'hat {{ "einen Eintrag" if count == 1 else count ~ " Einträge" }}'
  climate: '{% if mode %}steht auf {{ mode }}{% if target %} bei {{ target }}{% endif %}{% if low %} zwischen {{ low }} und {{ high }}{% endif %}{% else %}{{ "sind" if plural else "ist" }} {{ now }}{% endif %}{% if reads %} und misst {{ reads }}{% endif %}'
  minus: 'minus {{ number }}'
  per: '{{ amount }} pro {{ unit }}'
  in_area: '{{ name }} ({{ area }})'
  weather: 'das Wetter für {{ name }}: {{ sky }}{% if degrees %} bei {{ degrees }}{% endif %}'
  measure: '{{ label }} von {{ name }} ist {{ value }}'
  none: 'es sind keine {{ nouns }} {{ nows }}'
  all: '{{ "beide" if count == 2 else "alle " ~ count }} {{ nouns }} sind {{ nows }}'
  count: '{% if count == 1 %}{{ "eine" if feminine else "ein" }} {{ noun }} ist {{ now }}{% else %}{{ count }} {{ nouns }} sind {{ nows }}{% endif %}{% if is_partial %}, darunter {% else %}{% if names %}: {% endif %}{% endif %}{{ names | listed }}'
  nobody: 'niemand {{ is }}'
  silence: 'es läuft gerade nichts'
  several: 'es gibt {{ count }} {{ nouns }}{% if is_partial %}, darunter {% else %}: {% endif %}{{ names | listed }}'
  more: '{{ "dazu kommt noch eins" if count == 1 else "dazu kommen noch " ~ count }}'
  unreported: 'mehr wird dazu nicht gemeldet'
  "yes": 'ja, {{ clause }}'
  "no": 'nein, {{ clause }}'
  check: '{{ name or "das Haus" }} prüfen'
  list: 'die Geräte im Haus auflisten'

agreement:
  plural: ["-lampen", "-leuchten", "-lichter", "-rollos", "-rollläden", "-jalousien", "-vorhänge", "-gardinen", "-türen", "-spots"]
  feminine: ["tür", "batterie", "person"]

conditions:
  "on": "an"
  "off": "aus"
  unavailable: "nicht erreichbar"
  unknown: "in unbekanntem Zustand"
  open: "offen"
  closed: "geschlossen"
  opening: "gerade beim Öffnen"
  closing: "gerade beim Schließen"
  locked: "abgeschlossen"
  unlocked: "nicht abgeschlossen"
  locking: "gerade beim Abschließen"
  unlocking: "gerade beim Aufschließen"
  jammed: "verklemmt"
  home: "zu Hause"
  away: "unterwegs"
  playing: "bei der Wiedergabe"
  paused: "pausiert"
  buffering: "beim Laden"
  idle: "im Leerlauf"
  standby: "im Standby"
  running: "in Betrieb"
  not_running: "nicht in Betrieb"
  stopped: "gestoppt"
  done: "fertig"
  cleaning: "beim Reinigen"
  mowing: "beim Mähen"
  docked: "in der Ladestation"
  returning: "auf dem Weg zur Ladestation"
  error: "gestört"
  disarmed: "unscharf"
  arming: "beim Scharfschalten"
  pending: "kurz vor dem Auslösen"
  armed: "scharf"
  armed_home: "scharf für zu Hause"
  armed_away: "scharf für Abwesenheit"
  armed_night: "scharf für die Nacht"
  triggered: "ausgelöst"
  clear: "nicht ausgelöst"
  occupied: "belegt"
  unoccupied: "frei"
  wet: "nass"
  dry: "trocken"
  low: "fast leer"
  fine: "in Ordnung"
  problem: "gestört"
  charging: "am Laden"
  not_charging: "nicht am Laden"
  connected: "verbunden"
  disconnected: "nicht verbunden"
  plugged_in: "eingesteckt"
  unplugged: "nicht eingesteckt"
  cold: "kalt"
  hot: "heiß"
  normal: "normal"
  bright: "im Hellen"
  dark: "im Dunkeln"
  moving: "in Bewegung"
  still: "nicht in Bewegung"
  powered: "mit Strom versorgt"
  unpowered: "ohne Strom"
  outdated: "nicht auf dem neuesten Stand"
  up_to_date: "auf dem neuesten Stand"
  above_horizon: "über dem Horizont"
  below_horizon: "unter dem Horizont"

modes:
  heat: "Heizen"
  cool: "Kühlen"
  heat_cool: "Heizen und Kühlen"
  auto: "Automatik"
  dry: "Entfeuchten"
  fan_only: "Lüften"

colors:
  white: "Weiß"
  red: "Rot"
  orange: "Orange"
  yellow: "Gelb"
  green: "Grün"
  turquoise: "Türkis"
  blue: "Blau"
  purple: "Lila"
  pink: "Rosa"

labels:
  temperature: "die Temperatur"
  target_temperature: "die Solltemperatur"
  humidity: "die Luftfeuchtigkeit"
  target_humidity: "die Sollfeuchte"
  brightness: "die Helligkeit"
  volume_level: "die Lautstärke"
  battery_level: "der Akkustand"
  percentage: "die Geschwindigkeit"
  position: "die Position"
  hs_color: "die Farbe"
  pressure: "der Luftdruck"
  wind_speed: "die Windgeschwindigkeit"
  uv_index: "der UV-Index"

nouns:
  light: ["Licht", "Lichter"]
  door: ["Tür", "Türen"]
  window: ["Fenster"]
  lock: ["Schloss", "Schlösser"]
  blind: ["Rollo", "Rollos"]
  shutter: ["Rollladen", "Rollläden"]
  curtain: ["Vorhang", "Vorhänge"]
  fan: ["Ventilator", "Ventilatoren"]
  switch: ["Schalter"]
  media_player: ["Player"]
  battery: ["Batterie", "Batterien"]
  sensor: ["Sensor", "Sensoren"]
  person: ["Person", "Personen"]
  thing: ["Gerät", "Geräte"]

units:
  "%": ["Prozent"]
  "°": ["Grad"]
  K: ["Kelvin"]
  W: ["Watt"]
  kW: ["Kilowatt"]
  Wh: ["Wattstunde", "Wattstunden"]
  kWh: ["Kilowattstunde", "Kilowattstunden"]
  MWh: ["Megawattstunde", "Megawattstunden"]
  V: ["Volt"]
  A: ["Ampere"]
  lx: ["Lux"]
  dB: ["Dezibel"]
  hPa: ["Hektopascal"]
  mbar: ["Millibar"]
  inHg: ["Zoll Quecksilbersäule"]
  mm: ["Millimeter"]
  cm: ["Zentimeter"]
  m: ["Meter"]
  km: ["Kilometer"]
  in: ["Zoll"]
  mi: ["Meile", "Meilen"]
  L: ["Liter"]
  gal: ["Gallone", "Gallonen"]
  "m³": ["Kubikmeter"]
  "μg": ["Mikrogramm"]
  kg: ["Kilogramm"]
  lb: ["Pfund"]
  Mbit: ["Megabit"]
  s: ["Sekunde", "Sekunden"]
  min: ["Minute", "Minuten"]
  h: ["Stunde", "Stunden"]
  EUR: ["Euro"]
  USD: ["Dollar"]
  GBP: ["Pfund"]
  CHF: ["Franken"]
  BRL: ["Real"]
