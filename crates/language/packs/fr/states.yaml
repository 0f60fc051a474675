# Model-written. en/states.yaml explains the keys.

intents:
  AskHouse:
    data:
      - sentences:
          - "[est-ce (que|qu')] <states_it> [<states_in>] <states_is> <states_now> [<states_in>]"
          - "[est-ce (que|qu')] {name} <states_is> (au|à l'|à la|à) {states_zone:state}"
      - sentences:
          - "(y a-t-il|[est-ce qu']il y a|reste-t-il) (un[e]|des) {name} [d'|de] <states_now> [<states_in>]"
          - "[est-ce que] quelque chose <states_is> <states_now> [<states_in>]"
        slots: {question: any}
      - sentences:
          - "[est-ce que] (tous|toutes) les {name} [<states_in>] <states_is> <states_now> [<states_in>]"
          - "[est-ce que] tout <states_is> <states_now> [<states_in>]"
        slots: {question: all}
      - sentences:
          - "quel[le][s] {name} [<states_in>] (est|sont) <states_now> [<states_in>]"
          - "quel[le]s sont les {name} <states_now> [<states_in>]"
          - "qu'est-ce qui est <states_now> [<states_in>]"
        slots: {question: which}
      - sentences:
          - "combien (de|d') {name} [<states_in>] sont <states_now> [<states_in>]"
        slots: {question: how_many}
      - sentences:
          - "qui est [au|à l'] {states_zone:state}"
        slots: {question: which, domain: person}
      - sentences:
          - "(y a-t-il|[est-ce qu']il y a) quelqu'un [au|à l'] {states_zone:state}"
        slots: {question: any, domain: person}
      - sentences:
          - "[est-ce que] tout le monde <states_is> [au|à l'] {states_zone:state}"
        slots: {question: all, domain: person}
      - sentences:
          - "<states_what> (l'état|le statut) <states_of>"
          - "(que fait|où en est) <states_it>"
        slots: {question: is}
      - sentences:
          - "<states_what> <states_it>"
      - sentences:
          - "(qu'y a-t-il (sur|dans)|qu'est-ce qu'il y a (sur|dans)|lis[-moi]) <states_it>"
      - sentences:
          - "où (est|se trouve) {name}"
        slots: {measure: location}
      - sentences:
          - "quand est <states_it>"
        slots: {measure: time}
      - sentences:
          - "<states_what> (le|la|l') {states_measure:measure} [actuel[le]] (<states_of>|<states_in>)"
          - "<states_what> (la|l') {states_climate:measure} [actuelle]"
          - "quelle {states_climate:measure} (fait-il|il fait) (<states_in>|à l'intérieur)"
          - "(est-ce qu'il fait|fait-il) {states_feel:measure} <states_in>"
      - sentences:
          - "combien de (batterie|charge) (a|reste-t-il (à|dans)|il reste (à|dans)) <states_it>"
          - "combien de (batterie|charge) reste-t-il au {name}"
        slots: {measure: battery, only_a_device: true}
      - sentences:
          - "combien consomme <states_it>"
        slots: {measure: power}
      - sentences:
          - "combien de temps (reste-t-il|il reste) ((à|sur|pour) <states_it>|au {name})"
        slots: {measure: time_left}
      - sentences:
          - "(à|sur) (combien|quelle température) est réglé[e] <states_it> [<states_in>]"
        slots: {measure: target_temperature}
      - sentences:
          - "(qu'est-ce qui (joue|passe)|quel[le] (morceau|chanson|musique) (joue|passe)) [en ce moment] [<states_in>|sur <states_it>]"
          - "que joue <states_it>"
          - "c'est quoi (cette chanson|ce morceau)"
        slots: {measure: media}

expansion_rules:
  states_what: "(quel[le] est|donne[z]-moi)"
  states_it: "[le|la|l'|les|mon|ma|mes|notre|nos] {name}"
  states_of: "((de|d') <states_it>|(du|des) {name})"
  states_now: "[encore|toujours|bien|déjà] {states_state:state}"
  states_is: "(est|sont)[-il[s]|-elle[s]]"
  states_in: "((dans (le|la|l')|au|à l'|à la|du|de la|de l'|en) ({area}|{floor})|{floor}|{states_here:here})"

lists:
  states_zone: {wildcard: true}
  states_here:
    values:
      - {in: "(ici|dans cette pièce)", out: true}
      - {in: "(quelque part|dans la maison)", out: false}
  states_state:
    values:
      - {in: "allumé[e][s]", out: "on"}
      - {in: "éteint[e][s]", out: "off"}
      - {in: "ouvert[e][s]", out: open}
      - {in: "fermé[e][s]", out: closed}
      - {in: "(verrouillé[e][s]|fermé[e][s] à (clé|clef))", out: locked}
      - {in: "déverrouillé[e][s]", out: unlocked}
      - {in: "en lecture", out: playing}
      - {in: "en (marche|route)", out: running}
      - {in: "(fini|terminé)[e][s]", out: done}
      - {in: "en charge", out: charging}
      - {in: "mouillé[e][s]", out: wet}
      - {in: "faible[s]", out: low}
      - {in: "armé[e][s]", out: armed}
      - {in: "(indisponible[s]|hors ligne)", out: unavailable}
      - {in: "(à la maison|rentré[e][s])", out: home}
      - {in: "(absent|sorti)[e][s]", out: away}
  states_climate:
    values:
      - {in: "température", out: temperature}
      - {in: "[taux d']humidité", out: humidity}
  states_measure:
    values:
      - {in: "température", out: temperature}
      - {in: "[température de] consigne", out: target_temperature}
      - {in: "[taux d']humidité", out: humidity}
      - {in: "luminosité", out: brightness}
      - {in: "volume", out: volume}
      - {in: "[niveau de] (batterie|charge)", out: battery}
      - {in: "position", out: position}
      - {in: "vitesse", out: speed}
      - {in: "couleur", out: color}
      - {in: "(puissance|consommation)", out: power}
      - {in: "poids", out: weight}
  states_feel:
    values:
      - {in: "(chaud|froid)", out: temperature}
      - {in: "humide", out: humidity}
      - {in: "(clair|sombre)", out: brightness}

words:
  definite: ["le", "la", "l", "les", "du", "des", "mon", "ma", "mes", "notre", "nos"]
  possessive: ["mon", "ma", "mes", "notre", "nos"]
  joiners: ["et", "ou"]
  indefinite: ["un", "une"]
  pronouns: ["il", "elle", "ils", "elles", "ça", "ce", "c", "tout", "tu", "on"]
  defining: ["c'est quoi", "qu'est-ce que"]
  within: ["dans", "au"]
  home: ["à la maison", "la maison", "maison", "là", "rentré", "rentrée", "chez nous"]
  away: ["absent", "absente", "sorti", "sortie"]
  zones: ["travail", "école"]

replies:
  is: '{{ "sont" if plural else "est" }} {{ now }}'
  level: '{{ "sont" if plural else "est" }} {{ now }}, à {{ level }}'
  amount: '{{ "sont" if plural else "est" }} à {{ value }}'
  text: '{{ "indiquent" if plural else "indique" }} {{ value }}'
  time: 'est {{ value }}'
  left: 'se termine dans {{ value }}'
  zone: 'est dans la zone {{ zone }}'
  playing: '{{ "jouent" if plural else "joue" }} {{ title }}{% if artist %} de {{ artist }}{% endif %}'
  items: 'contient {{ count }} élément{{ "s" if count > 1 }}'
  climate: '{% if mode %}est en mode {{ mode }}{% if target %} à {{ target }}{% endif %}{% if low %} entre {{ low }} et {{ high }}{% endif %}{% else %}{{ "sont" if plural else "est" }} {{ now }}{% endif %}{% if reads %}, et mesure {{ reads }}{% endif %}'
  minus: 'moins {{ number }}'
  per: '{{ amount }} par {{ unit }}'
  in_area: '{{ name }} ({{ area }})'
  weather: 'la météo pour {{ name }} annonce {{ sky }}{% if degrees %}, {{ degrees }}{% endif %}'
  measure: 'pour {{ name }}, {{ label }} est {{ "de " if is_a_number }}{{ value }}'
  none: 'aucun{{ "e" if feminine }} {{ noun }} n''est {{ now }}'
  all: 'les {{ count }} {{ nouns }} sont {{ nows }}'
  count: '{% if count == 1 %}un{{ "e" if feminine }} {{ noun }} est {{ now }}{% else %}{{ count }} {{ nouns }} sont {{ nows }}{% endif %}{% if is_partial %}, dont {% else %}{% if names %} : {% endif %}{% endif %}{{ names | listed }}'
  nobody: 'personne n''{{ is }}'
  silence: 'rien n''est en cours de lecture'
  several: 'il y a {{ count }} {{ nouns }}{% if is_partial %}, dont {% else %} : {% endif %}{{ names | listed }}'
  more: 'il y en a {{ count }} de plus'
  unreported: 'je n''ai pas d''autre mesure'
  "yes": 'oui, {{ clause }}'
  "no": 'non, {{ clause }}'
  check: 'vérifier {{ name or "la maison" }}'
  list: 'lister les appareils de la maison'

agreement:
  head: "first"
  endings: ["", "e", "s", "es"]
  plural: ["-s", "-aux"]
  singular: ["bras", "tapis", "accès", "sous", "gaz", "bus", "prius"]
  feminine: ["lumière", "lampe", "porte", "fenêtre", "serrure", "prise", "machine", "télé", "télévision", "tv", "enceinte", "radio", "alarme", "batterie", "voiture", "cafetière", "bouilloire", "guirlande", "veilleuse", "suspension", "applique", "ampoule", "led", "vanne", "pompe", "chaudière", "clim", "climatisation", "tondeuse", "baie", "barrière", "grille", "persienne", "hotte", "personne", "sonnette", "caméra", "imprimante", "cuisine", "chambre", "salle", "entrée", "terrasse", "cave"]

conditions:
  "on": "allumé*"
  "off": "éteint*"
  unavailable: "hors ligne"
  unknown: "dans un état inconnu"
  open: "ouvert*"
  closed: "fermé*"
  opening: "en train de s'ouvrir"
  closing: "en train de se fermer"
  locked: "verrouillé*"
  unlocked: "déverrouillé*"
  locking: "en cours de verrouillage"
  unlocking: "en cours de déverrouillage"
  jammed: "bloqué*"
  home: "à la maison"
  away: "à l'extérieur"
  playing: "en lecture"
  paused: "en pause"
  buffering: "en cours de chargement"
  idle: "au repos"
  standby: "en veille"
  running: "en marche"
  not_running: "à l'arrêt"
  stopped: "à l'arrêt"
  done: "en fin de programme"
  cleaning: "en train de nettoyer"
  mowing: "en train de tondre"
  docked: "à sa base"
  returning: "en route vers sa base"
  error: "en erreur"
  disarmed: "désarmé*"
  arming: "en cours d'armement"
  pending: "sur le point de se déclencher"
  armed: "armé*"
  armed_home: "armé* en mode présence"
  armed_away: "armé* en mode absence"
  armed_night: "armé* en mode nuit"
  triggered: "déclenché*"
  clear: "au repos"
  occupied: "occupé*"
  unoccupied: "libre"
  wet: "mouillé*"
  dry: "au sec"
  low: "presque à plat"
  fine: "en bon état"
  problem: "en défaut"
  charging: "en charge"
  not_charging: "hors charge"
  connected: "connecté*"
  disconnected: "déconnecté*"
  plugged_in: "branché*"
  unplugged: "débranché*"
  cold: "froid*"
  hot: "chaud*"
  normal: "dans la normale"
  bright: "dans la lumière"
  dark: "dans le noir"
  moving: "en mouvement"
  still: "à l'arrêt"
  powered: "sous tension"
  unpowered: "hors tension"
  outdated: "à mettre à jour"
  up_to_date: "à jour"
  above_horizon: "levé*"
  below_horizon: "couché*"

modes:
  heat: "chauffage"
  cool: "climatisation"
  heat_cool: "chauffage et climatisation"
  auto: "automatique"
  dry: "déshumidification"
  fan_only: "ventilation"

colors:
  white: "le blanc"
  red: "le rouge"
  orange: "l'orange"
  yellow: "le jaune"
  green: "le vert"
  turquoise: "le turquoise"
  blue: "le bleu"
  purple: "le violet"
  pink: "le rose"

labels:
  temperature: "la température"
  target_temperature: "la consigne"
  humidity: "l'humidité"
  target_humidity: "l'humidité visée"
  brightness: "la luminosité"
  volume_level: "le volume"
  battery_level: "le niveau de batterie"
  percentage: "la vitesse"
  position: "la position"
  hs_color: "la couleur"
  pressure: "la pression"
  wind_speed: "la vitesse du vent"
  uv_index: "l'indice UV"

nouns:
  light: ["lumière", "lumières"]
  door: ["porte", "portes"]
  window: ["fenêtre", "fenêtres"]
  lock: ["serrure", "serrures"]
  blind: ["store", "stores"]
  shutter: ["volet", "volets"]
  curtain: ["rideau", "rideaux"]
  fan: ["ventilateur", "ventilateurs"]
  switch: ["interrupteur", "interrupteurs"]
  media_player: ["lecteur", "lecteurs"]
  battery: ["batterie", "batteries"]
  sensor: ["capteur", "capteurs"]
  person: ["personne", "personnes"]
  thing: ["appareil", "appareils"]

units:
  "%": ["pour cent"]
  "°": ["degré", "degrés"]
  K: ["kelvin", "kelvins"]
  W: ["watt", "watts"]
  kW: ["kilowatt", "kilowatts"]
  Wh: ["wattheure", "wattheures"]
  kWh: ["kilowattheure", "kilowattheures"]
  MWh: ["mégawattheure", "mégawattheures"]
  V: ["volt", "volts"]
  A: ["ampère", "ampères"]
  lx: ["lux"]
  dB: ["décibel", "décibels"]
  hPa: ["hectopascal", "hectopascals"]
  mbar: ["millibar", "millibars"]
  inHg: ["pouce de mercure", "pouces de mercure"]
  mm: ["millimètre", "millimètres"]
  cm: ["centimètre", "centimètres"]
  m: ["mètre", "mètres"]
  km: ["kilomètre", "kilomètres"]
  in: ["pouce", "pouces"]
  mi: ["mile", "miles"]
  L: ["litre", "litres"]
  gal: ["gallon", "gallons"]
  "m³": ["mètre cube", "mètres cubes"]
  "μg": ["microgramme", "microgrammes"]
  kg: ["kilo", "kilos"]
  lb: ["livre", "livres"]
  Mbit: ["mégabit", "mégabits"]
  s: ["seconde", "secondes"]
  min: ["minute", "minutes"]
  h: ["heure", "heures"]
  EUR: ["euro", "euros"]
  USD: ["dollar", "dollars"]
  GBP: ["livre", "livres"]
  CHF: ["franc", "francs"]
  BRL: ["réal", "réaux"]
