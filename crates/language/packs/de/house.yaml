# See en/house.yaml. Names have no article, since their gender is not known.
compounds: true

replies:
  called: "{{ name }}"
  many: '{{ count }} {{ "Lichter" if are_lights else "Geräte" }}{% if area %} im Bereich {{ area }}{% endif %}'
  which: '{% if choices %}Was meinst du: {{ choices | join(" oder ") }}?{% else %}Welches Gerät, oder in welchem Raum?{% endif %}'
  thing_in_area: "{{ name }} im Bereich {{ area }}"
  thing_of_kind: "{{ kind }} {{ name }}"
  which_color: "Welche Farbe?"
  which_look: "Welche Farbe oder Helligkeit?"
  which_end: "Das Thermostat hält einen Bereich. Soll es auf {{ degrees | decimal }} Grad heizen oder auf {{ degrees | decimal }} Grad kühlen?"

  how_to_expose: "Ich sehe nur, was Home Assistant für Assist freigibt. Das legst du dort in den Einstellungen unter Sprachassistenten fest."
  no_name: "Ich finde {{ words }} nicht, oder es kann das nicht. {{ say('house.how_to_expose') }}"
  no_place: "Ich kenne keinen Raum und kein Gerät namens {{ words }}. {{ say('house.how_to_expose') }}"
  no_exception: "Ich weiß nicht, {{ 'was du mit ' ~ words ~ ' meinst' if words else 'was ich auslassen soll' }}, deshalb habe ich nichts geändert."
  nothing: "So etwas finde ich im Haus nicht. {{ say('house.how_to_expose') }}"
  no_room: "Ich weiß nicht, welcher Raum das ist. Nenne bitte den Raum."
  nothing_plays: "Es läuft gerade nichts."
  level_out_of_range: "Das geht nur von 0 bis 100 Prozent."
  degrees_out_of_range: "Das geht nur von {{ least | decimal }} bis {{ most | decimal }} Grad."
  too_many: "Ich kann höchstens {{ most }} Geräte einzeln auswählen. Nenne einen Raum oder eine ganze Geräteart."
  not_allowed: "Ich darf {{ service }} nicht benutzen."
  nothing_to_play: "Zu {{ words }} habe ich nichts zum Abspielen gefunden."
  no_item: "Ich finde {{ words }} nicht auf der Liste."
  not_mapped: "Der Staubsauger kennt diesen Raum nicht. Ordne seine Karte in seinen Einstellungen in Home Assistant den Bereichen zu."
  partly: "Nur ein Teil davon ist erledigt. Beim Rest hatte Home Assistant einen Fehler."
  away: "Ich erreiche {{ things }} nicht."
  unable: '{{ things }} {{ "kann" if count == 1 else "können" }} das nicht.'
  is_off: '{{ things }} {{ "ist" if count == 1 else "sind" }} aus.'

  to_turn_on: '{{ things }} {{ "eingeschaltet" if done else "einschalten" }}'
  to_turn_off: '{{ things }} {{ "ausgeschaltet" if done else "ausschalten" }}'
  to_toggle: '{{ things }} {{ "umgeschaltet" if done else "umschalten" }}'
  to_activate: '{{ things }} {{ "aktiviert" if done else "aktivieren" }}'
  to_run: '{{ things }} {{ "gestartet" if done else "ausführen" }}'
  to_press: '{{ things }} {{ "gedrückt" if done else "drücken" }}'
  to_open: '{{ "ich öffne " ~ things if done else things ~ " öffnen" }}'
  to_close: '{{ "ich schließe " ~ things if done else things ~ " schließen" }}'
  to_lock: '{{ "ich schließe " ~ things ~ " ab" if done else things ~ " abschließen" }}'
  to_unlock: '{{ "ich schließe " ~ things ~ " auf" if done else things ~ " aufschließen" }}'
  to_arm_away: '{{ "ich schalte " if done }}{{ things }} für die Abwesenheit scharf{{ " schalten" if not done }}'
  to_arm_home: '{{ "ich schalte " if done }}{{ things }} für zu Hause scharf{{ " schalten" if not done }}'
  to_arm_night: '{{ "ich schalte " if done }}{{ things }} für die Nacht scharf{{ " schalten" if not done }}'
  to_disarm: '{{ "ich schalte " if done }}{{ things }} unscharf{{ " schalten" if not done }}'
  to_start: '{{ things }} {{ "gestartet" if done else "starten" }}'
  to_stop: '{{ things }} {{ "gestoppt" if done else "stoppen" }}'
  to_pause: '{{ things }} {{ "pausiert" if done else "pausieren" }}'
  to_resume: 'die Wiedergabe auf {{ things }} {{ "läuft weiter" if done else "fortsetzen" }}'
  to_play_pause: 'Wiedergabe auf {{ things }} {{ "umgeschaltet" if done else "umschalten" }}'
  to_next: '{{ "nächster Titel auf " ~ things if done else "auf " ~ things ~ " zum nächsten Titel springen" }}'
  to_previous: '{{ "vorheriger Titel auf " ~ things if done else "auf " ~ things ~ " zum vorherigen Titel springen" }}'
  to_mute: '{{ things }} {{ "stummgeschaltet" if done else "stummschalten" }}'
  to_unmute: 'Ton von {{ things }} wieder {{ "eingeschaltet" if done else "einschalten" }}'
  to_play: '{{ "ich spiele " if done }}{{ words }} auf {{ things }}{{ " abspielen" if not done }}'
  to_up: '{{ things }}{% if by %} um {{ by }}{% endif %} höher {{ "gestellt" if done else "stellen" }}'
  to_down: '{{ things }}{% if by %} um {{ by }}{% endif %} niedriger {{ "gestellt" if done else "stellen" }}'
  to_brighten: '{{ things }} {{ "heller gestellt" if done else "um " ~ by ~ " heller stellen" }}'
  to_dim: '{{ things }} {{ "dunkler gestellt" if done else "um " ~ by ~ " dunkler stellen" }}'
  to_set: '{{ things }} auf {{ level }} {{ "gestellt" if done else "stellen" }}'
  to_dock: '{{ things }} zur Station {{ "geschickt" if done else "schicken" }}'
  to_clean: '{{ things }} zum Saugen in den Bereich {{ words }} {{ "geschickt" if done else "schicken" }}'
  to_add: '{{ words }} zu {{ things }} {{ "hinzugefügt" if done else "hinzufügen" }}'
  to_complete: '{{ words }} auf {{ things }} {{ "abgehakt" if done else "abhaken" }}'
  to_remove: '{{ words }} von {{ things }} {{ "entfernt" if done else "entfernen" }}'
  to_use: '{{ words }} auf {{ things }} {{ "angewendet" if done else "anwenden" }}'
  with: "mit {{ values }} {{ action }}"
  percent: "{{ number | decimal }} Prozent"
  volume: "{{ number | decimal }} Prozent Lautstärke"
  kelvin: "{{ number | decimal }} Kelvin"
  degrees: "{{ number | decimal }} Grad"
  at_least: "mindestens {{ number | decimal }} Grad"
  at_most: "höchstens {{ number | decimal }} Grad"

values: {white: Weiß, black: Schwarz, red: Rot, orange: Orange, yellow: Gelb, green: Grün, blue: Blau,
  purple: Lila, violet: Violett, brown: Braun, pink: Rosa, turquoise: Türkis, gray: Grau,
  heat: Heizen, cool: Kühlen, heat_cool: Heizen und Kühlen, auto: Automatik, dry: Entfeuchten,
  fan_only: Lüften, "on": An, "off": Aus, low: Niedrig, medium: Mittel, high: Hoch}

words:
  glue: [der, die, das, den, dem, des, mein, meine, meinen, meinem, meiner, unser, unsere, unserem, unserer, im, in, am, vom, von, beim, bei, zum, zur]
  endings: [e, en, n, s, es, er, em]
  places: [raum, bereich, etage, stock, stockwerk]
  all: [alle, alles, allen, sämtliche, jede, jedes, jeden, beide, beides]
  here: [hier, hier drin, hier drinnen, in diesem raum, in diesem zimmer, im raum]
  everywhere: [überall, im ganzen haus, im haus, in der ganzen wohnung, in allen räumen, in allen zimmern]
  prose: [und, oder, dann, aber, außer, wenn, falls, weil, ich, mich, mir, wir, du, es, sie, ihn, ist, sind, war, was, wie, warum, auch]
  switching: [schalte, schalt, einschalten, ausschalten, anschalten, abschalten]
  up: [erhöhe, erhöhen]
  down: [verringere, verringern, reduziere, reduzieren, senke, senken]
  to: [auf, zu]
  stops: [stopp, stop, halt]
  and: [und]

  choosing: [ich meine, ich meinte, nur, bitte, da]
  first: [erste, ersten, erstes, ersteres, nummer eins]
  second: [zweite, zweiten, zweites, nummer zwei]
  third: [dritte, dritten, drittes, nummer drei]
  fourth: [vierte, vierten, viertes, nummer vier]
  last: [letzte, letzten, letztes, letzteres]
  other: [andere, anderen, anderes]
  heating: [heizen, heizung, heize, minimum]
  cooling: [kühlen, kühlung, kühle, klimaanlage, maximum]

kinds:
  - {of: [light], one: [Licht], several: [Lichter, Lampen, Beleuchtung]}
  - {of: [light.lamp], one: [Lampe, Leuchte], several: [Leuchten]}
  - {of: [fan], one: [Ventilator, Lüfter], several: [Ventilatoren]}
  - {of: [switch], one: [Schalter]}
  - {of: [switch.outlet], one: [Steckdose], several: [Steckdosen]}
  - {of: [cover], one: [Abdeckung], several: [Abdeckungen]}
  - {of: [cover.blind], one: [Jalousie], several: [Jalousien]}
  - {of: [cover.blind, cover.shutter], one: [Rollo], several: [Rollos]}
  - {of: [cover.curtain], one: [Vorhang, Gardine], several: [Vorhänge, Gardinen]}
  - {of: [cover.shutter], one: [Rollladen, Rolladen], several: [Rollläden]}
  - {of: [cover.awning], one: [Markise], several: [Markisen]}
  - {of: [cover.gate], one: [Tor], several: [Tore]}
  - {of: [cover.garage, binary_sensor.garage_door], one: [Garagentor], several: [Garagentore]}
  - {of: [cover.window, binary_sensor.window], one: [Fenster]}
  - {of: [cover.door, cover.garage, lock, binary_sensor.door, binary_sensor.garage_door], one: [Tür], several: [Türen]}
  - {of: [lock], one: [Schloss], several: [Schlösser]}
  - {of: [valve], one: [Ventil], several: [Ventile]}
  - {of: [media_player], one: [Player], several: [Musik]}
  - {of: [media_player.tv], one: [Fernseher]}
  - {of: [media_player.speaker], one: [Lautsprecher]}
  - {of: [climate], one: [Thermostat, Heizung, Klimaanlage], several: [Thermostate, Heizungen]}
  - {of: [humidifier], one: [Luftbefeuchter]}
  - {of: [vacuum], one: [Staubsauger, Saugroboter]}
  - {of: [lawn_mower], one: [Rasenmäher, Mähroboter]}
  - {of: [scene], one: [Szene]}
  - {of: [script], one: [Skript]}
  - {of: [button, input_button], one: [Taste, Knopf]}

intents:
  HouseChange:
    data:
      - sentences: ["schalt[e] <house_thing> um", "<house_thing> umschalten"]
        slots: {deed: toggle}
      - sentences: ["stopp[e] <house_thing>", "halt[e] <house_thing> an"]
        requires_context: {domain: [cover, valve]}
        slots: {deed: stop}
      - sentences: ["[mach[e]|stell[e]] (<house_thing> [<house_in>]|[das licht|die lichter|es] [<house_in>]) [<house_by>] {house_brighter:way}"]
        requires_context: {domain: [light]}
        slots: {deed: brightness}
      - sentences:
          - "(mach[e]|stell[e]) (<house_thermostat>|es [<house_in>]) [<house_by>] {house_warmer:way}"
          - "dreh[e] <house_thermostat> [<house_by>] {house_way:way}"
        requires_context: {domain: [climate]}
        slots: {deed: temperature}
      - sentences: ["{house_change:way} <house_thing> um {number:amount} [prozent|grad]"]
        slots: {deed: level}
      - sentences: ["(stell[e]|halt[e]) <house_thermostat> [auf] zwischen {number:low} und {number:high} [grad]"]
        requires_context: {domain: [climate]}
      - sentences: ["(stell[e]|schalt[e]) <house_thermostat> auf {house_mode:mode}"]
        requires_context: {domain: [climate]}

expansion_rules:
  house_thing: "[der|die|das|den] {name}"
  house_in: "(im|in der|in dem) {area}"
  house_by: "(etwas|ein bisschen|[um] {number:amount} (prozent|grad))"
  house_thermostat: "(<house_thing>|[die|das|den] (heizung|temperatur|thermostat) [<house_in>])"

lists:
  house_brighter:
    values: [{in: heller, out: 1}, {in: dunkler, out: -1}]
  house_warmer:
    values: [{in: wärmer, out: 1}, {in: "(kälter|kühler)", out: -1}]
  house_way:
    values: [{in: "(hoch|höher|rauf)", out: 1}, {in: "(runter|herunter|niedriger)", out: -1}]
  house_change:
    values: [{in: erhöhe, out: 1}, {in: "(verringere|reduziere|senke)", out: -1}]
  house_mode:
    values: [{in: heizen, out: heat}, {in: kühlen, out: cool}, {in: "auto[matik]", out: auto}, {in: entfeuchten, out: dry}]
