# See en/house.yaml. Names have no article, and no word agrees with one: their gender is not known.
kind_first: true

replies:
  called: "{{ name }}"
  many: '{{ count }} {{ "luces" if are_lights else "dispositivos" }}{% if area %} en {{ area }}{% endif %}'
  which: '{% if choices %}¿Cuál: {{ choices | join(" o ") }}?{% else %}¿Cuál, o en qué habitación?{% endif %}'
  thing_in_area: "{{ name }} en {{ area }}"
  thing_of_kind: "{{ kind }} {{ name }}"
  which_color: "¿Qué color?"
  which_look: "¿Qué color o qué brillo?"
  which_end: "Se mantiene entre dos temperaturas. ¿Debe calentar hasta {{ degrees | decimal }} o enfriar hasta {{ degrees | decimal }}?"

  how_to_expose: "Solo veo lo que Home Assistant expone a Assist. Puedes elegirlo en sus ajustes, en Asistentes de voz."
  no_name: "No encuentro {{ words }}, o no puede hacer eso. {{ say('house.how_to_expose') }}"
  no_place: "No conozco ninguna habitación ni dispositivo con el nombre {{ words }}. {{ say('house.how_to_expose') }}"
  no_exception: "No sé {{ 'a qué te refieres con ' ~ words if words else 'qué debo dejar fuera' }}, así que no he cambiado nada."
  nothing: "No encuentro nada así en la casa. {{ say('house.how_to_expose') }}"
  no_room: "No sé qué habitación es esta. Dime su nombre."
  nothing_plays: "No se está reproduciendo nada."
  level_out_of_range: "El nivel tiene que estar entre 0 y 100 por ciento."
  degrees_out_of_range: "La temperatura tiene que estar entre {{ least | decimal }} y {{ most | decimal }} grados."
  too_many: "No puedo elegir más de {{ most }} dispositivos a la vez. Dime una habitación, o un tipo entero."
  not_allowed: "No tengo permiso para usar {{ service }}."
  nothing_to_play: "No he encontrado nada que reproducir para {{ words }}."
  no_item: "No encuentro {{ words }} en esa lista."
  not_mapped: "La aspiradora no conoce esa habitación. Asocia su mapa a las áreas en sus ajustes de Home Assistant."
  partly: "Solo se ha hecho una parte. Home Assistant ha fallado con el resto."
  away: "No consigo conectar con {{ things }}."
  unable: '{{ things }} no {{ "puede" if count == 1 else "pueden" }} hacer eso.'
  is_off: '{{ things }} no {{ "está" if count == 1 else "están" }} en marcha.'

  to_turn_on: '{{ "he encendido" if done else "encender" }} {{ things }}'
  to_turn_off: '{{ "he apagado" if done else "apagar" }} {{ things }}'
  to_toggle: '{{ "he conmutado" if done else "conmutar" }} {{ things }}'
  to_activate: '{{ "he activado" if done else "activar" }} {{ things }}'
  to_run: '{{ "he iniciado" if done else "ejecutar" }} {{ things }}'
  to_press: '{{ "he pulsado" if done else "pulsar" }} {{ things }}'
  to_open: '{{ "abriendo" if done else "abrir" }} {{ things }}'
  to_close: '{{ "cerrando" if done else "cerrar" }} {{ things }}'
  to_lock: '{{ "cerrando" if done else "cerrar" }} con llave {{ things }}'
  to_unlock: '{{ "desbloqueando" if done else "desbloquear" }} {{ things }}'
  to_arm_away: '{{ "armando" if done else "armar" }} {{ things }} en modo ausente'
  to_arm_home: '{{ "armando" if done else "armar" }} {{ things }} en modo casa'
  to_arm_night: '{{ "armando" if done else "armar" }} {{ things }} en modo noche'
  to_disarm: '{{ "desarmando" if done else "desarmar" }} {{ things }}'
  to_start: '{{ "he puesto" if done else "poner" }} en marcha {{ things }}'
  to_stop: '{{ "he parado" if done else "parar" }} {{ things }}'
  to_pause: '{{ "he pausado" if done else "pausar" }} {{ things }}'
  to_resume: '{{ "he reanudado" if done else "reanudar" }} {{ things }}'
  to_play_pause: '{{ "he alternado" if done else "alternar" }} la reproducción en {{ things }}'
  to_next: '{{ "he pasado" if done else "pasar" }} a la siguiente en {{ things }}'
  to_previous: '{{ "he vuelto" if done else "volver" }} a la anterior en {{ things }}'
  to_mute: '{{ "he silenciado" if done else "silenciar" }} {{ things }}'
  to_unmute: '{{ "he activado" if done else "activar" }} el sonido de {{ things }}'
  to_play: '{{ "reproduciendo" if done else "reproducir" }} {{ words }} en {{ things }}'
  to_up: '{{ "he subido" if done else "subir" }} {{ things }}{% if by %} {{ by }}{% endif %}'
  to_down: '{{ "he bajado" if done else "bajar" }} {{ things }}{% if by %} {{ by }}{% endif %}'
  to_brighten: '{{ "he subido" if done else "subir" }} el brillo de {{ things }}{% if not done %} un {{ by }}{% endif %}'
  to_dim: '{{ "he bajado" if done else "bajar" }} el brillo de {{ things }}{% if not done %} un {{ by }}{% endif %}'
  to_set: '{{ "he puesto" if done else "poner" }} {{ things }} en {{ level }}'
  to_dock: '{{ "he enviado" if done else "enviar" }} {{ things }} a la base'
  to_clean: '{{ "he enviado" if done else "enviar" }} {{ things }} a limpiar {{ words }}'
  to_add: '{{ "he añadido" if done else "añadir" }} {{ words }} a {{ things }}'
  to_complete: '{{ "he tachado" if done else "tachar" }} {{ words }} en {{ things }}'
  to_remove: '{{ "he quitado" if done else "quitar" }} {{ words }} de {{ things }}'
  to_use: '{{ "he usado" if done else "usar" }} {{ words }} en {{ things }}'
  with: "{{ action }} con {{ values }}"
  percent: "{{ number | decimal }} por ciento"
  volume: "{{ number | decimal }} por ciento de volumen"
  kelvin: "{{ number | decimal }} kelvin"
  degrees: '{{ number | decimal }} grado{{ "s" if number != "1" }}'
  at_least: 'un mínimo de {{ say("house.degrees", number=number) }}'
  at_most: 'un máximo de {{ say("house.degrees", number=number) }}'

values: {white: blanco, black: negro, red: rojo, orange: naranja, yellow: amarillo, green: verde, blue: azul,
  purple: morado, brown: marrón, pink: rosa, turquoise: turquesa, gray: gris, heat: calor, cool: frío,
  heat_cool: calor y frío, auto: automático, dry: deshumidificación, fan_only: ventilación,
  "on": encendido, "off": apagado, low: bajo, medium: medio, high: alto}

words:
  glue: [el, la, los, las, lo, de, del, mi, mis, nuestro, nuestra, en, al]
  endings: [s, es]
  places: [zona, área, planta, piso]
  all: [todo, todos, todas, cada, ambos, ambas, los dos, las dos]
  here: [aquí, acá, en esta habitación, de esta habitación]
  everywhere: [en todas partes, en toda la casa, de toda la casa, de la casa]
  prose: ["y", o, luego, pero, excepto, menos, salvo, si, cuando, porque, yo, me, tú, eso, es, está, están, que, cómo, también]
  switching: [enciende, encender, apaga, apagar, prende]
  up: [aumenta, aumentar, incrementa]
  down: [disminuye, disminuir, reduce, reducir]
  to: [a, al, hasta, hasta el]
  stops: [para, basta, alto]
  and: ["y", e]

  choosing: [me refiero a, quiero decir, solo, por favor, esa, ese]
  first: [primero, primera, primer, número uno]
  second: [segundo, segunda, número dos]
  third: [tercero, tercera, número tres]
  fourth: [cuarto, cuarta, número cuatro]
  last: [último, última]
  other: [otro, otra, otros, otras]
  heating: [calentar, calefacción, calor, calienta, mínimo]
  cooling: [enfriar, frío, enfría, aire acondicionado, máximo]

kinds:
  - {of: [light], one: [luz], several: [luces, iluminación]}
  - {of: [light.lamp], one: [lámpara], several: [lámparas]}
  - {of: [fan], one: [ventilador], several: [ventiladores]}
  - {of: [switch], one: [interruptor], several: [interruptores]}
  - {of: [switch.outlet], one: [enchufe], several: [enchufes]}
  - {of: [cover], one: [cubierta], several: [cubiertas]}
  - {of: [cover.blind], one: [estor], several: [estores]}
  - {of: [cover.curtain], one: [cortina], several: [cortinas]}
  - {of: [cover.shutter, cover.blind], one: [persiana], several: [persianas]}
  - {of: [cover.awning], one: [toldo], several: [toldos]}
  - {of: [cover.gate], one: [portón, verja], several: [portones]}
  - {of: [cover.garage, binary_sensor.garage_door], one: [puerta del garaje]}
  - {of: [cover.window, binary_sensor.window], one: [ventana], several: [ventanas]}
  - {of: [cover.door, cover.garage, lock, binary_sensor.door, binary_sensor.garage_door], one: [puerta], several: [puertas]}
  - {of: [lock], one: [cerradura], several: [cerraduras]}
  - {of: [valve], one: [válvula], several: [válvulas]}
  - {of: [media_player], one: [reproductor], several: [reproductores, música]}
  - {of: [media_player.tv], one: [tele, televisión, televisor], several: [teles, televisores]}
  - {of: [media_player.speaker], one: [altavoz], several: [altavoces]}
  - {of: [climate], one: [termostato, calefacción, aire acondicionado], several: [termostatos]}
  - {of: [humidifier], one: [humidificador]}
  - {of: [vacuum], one: [aspiradora, aspirador], several: [aspiradoras]}
  - {of: [lawn_mower], one: [cortacésped]}
  - {of: [scene], one: [escena]}
  - {of: [script], one: [script]}
  - {of: [button, input_button], one: [botón]}

intents:
  HouseChange:
    data:
      - sentences: ["(conmuta|alterna)[r] <house_thing>"]
        slots: {deed: toggle}
      - sentences: ["(para[r]|detén|detener) <house_thing>"]
        requires_context: {domain: [cover]}
        slots: {deed: stop}
      - sentences: ["{house_change:way} [un poco] (la luz|las luces|el brillo) [<house_in>|(de|del) <house_thing>] [<house_by>]"]
        requires_context: {domain: [light]}
        slots: {deed: brightness}
      - sentences: ["{house_change:way} [un poco] <house_thermostat> [<house_by>]"]
        requires_context: {domain: [climate]}
        slots: {deed: temperature}
      - sentences: ["{house_change:way} (un poco <house_thing>|<house_thing> <house_by>)"]
        slots: {deed: level}
      - sentences: ["(pon|ajusta|mantén) <house_thermostat> entre {number:low} y {number:high} [grados]"]
        requires_context: {domain: [climate]}
      - sentences: ["(pon|cambia) <house_thermostat> (en|a) [modo] {house_mode:mode}"]
        requires_context: {domain: [climate]}

expansion_rules:
  house_thing: "[el|la|los|las] {name}"
  house_in: "(en|de|del) [el|la] {area}"
  house_by: "(un poco|[en] [un] {number:amount} (por ciento|%|grado[s]))"
  house_thermostat: "(<house_thing>|(la calefacción|la temperatura|el termostato) [<house_in>])"

lists:
  house_change:
    values: [{in: "(sube|subir|aumenta[r])", out: 1}, {in: "(baja[r]|reduce|disminuye)", out: -1}]
  house_mode:
    values: [{in: "(calor|calefacción)", out: heat}, {in: frío, out: cool}, {in: "auto[mático]", out: auto}, {in: seco, out: dry}]
