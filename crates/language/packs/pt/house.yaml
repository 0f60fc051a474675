# See en/house.yaml. Names have no article, and no word agrees with one: their gender is not known.
kind_first: true

replies:
  called: "{{ name }}"
  many: '{{ count }} {{ "luzes" if are_lights else "dispositivos" }}{% if area %} em {{ area }}{% endif %}'
  which: '{% if choices %}Qual: {{ choices | join(" ou ") }}?{% else %}Qual, ou em que área?{% endif %}'
  thing_in_area: "{{ name }} em {{ area }}"
  thing_of_kind: "{{ kind }} {{ name }}"
  which_color: "Que cor?"
  which_look: "Que cor ou brilho?"
  which_end: "Ele fica entre duas temperaturas. Deve aquecer até {{ degrees | decimal }} ou arrefecer até {{ degrees | decimal }}?"

  how_to_expose: "Só vejo o que o Home Assistant expõe ao Assist. Isso escolhe-se nas configurações dele, em Assistentes de voz."
  no_name: "Não encontro {{ words }}, ou não consegue fazer isso. {{ say('house.how_to_expose') }}"
  no_place: "Não conheço nenhuma área nem dispositivo com o nome {{ words }}. {{ say('house.how_to_expose') }}"
  no_exception: "Não sei {{ 'o que quer dizer com ' ~ words if words else 'o que deixar de fora' }}, por isso não mudei nada."
  nothing: "Não encontrei nada assim na casa. {{ say('house.how_to_expose') }}"
  no_room: "Não sei em que área estou. Diga o nome dela."
  nothing_plays: "Não há nada em reprodução."
  level_out_of_range: "O nível tem de ficar entre 0 e 100 por cento."
  degrees_out_of_range: "A temperatura tem de ficar entre {{ least | decimal }} e {{ most | decimal }} graus."
  too_many: "Não consigo escolher mais de {{ most }} dispositivos de uma vez. Diga uma área, ou um tipo inteiro."
  not_allowed: "Não tenho permissão para usar {{ service }}."
  nothing_to_play: "Não encontrei nada para tocar com {{ words }}."
  no_item: "Não encontro {{ words }} nessa lista."
  not_mapped: "O aspirador não conhece essa área. Associe o mapa dele às áreas, nas configurações dele no Home Assistant."
  partly: "Só uma parte foi feita. O Home Assistant falhou no resto."
  away: "Não consigo comunicar com {{ things }}."
  unable: '{{ things }} não {{ "consegue" if count == 1 else "conseguem" }} fazer isso.'
  is_off: '{{ things }} não {{ "está" if count == 1 else "estão" }} em funcionamento.'

  to_turn_on: '{{ "liguei" if done else "ligar" }} {{ things }}'
  to_turn_off: '{{ "desliguei" if done else "desligar" }} {{ things }}'
  to_toggle: '{{ "alternei" if done else "alternar" }} {{ things }}'
  to_activate: '{{ "ativei" if done else "ativar" }} {{ things }}'
  to_run: '{{ "iniciei" if done else "executar" }} {{ things }}'
  to_press: '{{ "pressionei" if done else "pressionar" }} {{ things }}'
  to_open: '{{ "mandei " if done }}abrir {{ things }}'
  to_close: '{{ "mandei " if done }}fechar {{ things }}'
  to_lock: '{{ "mandei " if done }}trancar {{ things }}'
  to_unlock: '{{ "mandei " if done }}destrancar {{ things }}'
  to_arm_away: '{{ "mandei " if done }}armar {{ things }} no modo ausente'
  to_arm_home: '{{ "mandei " if done }}armar {{ things }} no modo casa'
  to_arm_night: '{{ "mandei " if done }}armar {{ things }} no modo noite'
  to_disarm: '{{ "mandei " if done }}desarmar {{ things }}'
  to_start: '{{ "iniciei" if done else "iniciar" }} {{ things }}'
  to_stop: '{{ "parei" if done else "parar" }} {{ things }}'
  to_pause: '{{ "pausei" if done else "pausar" }} {{ things }}'
  to_resume: '{{ "retomei" if done else "retomar" }} a reprodução em {{ things }}'
  to_play_pause: '{{ "alternei" if done else "alternar" }} a reprodução em {{ things }}'
  to_next: '{{ "passei" if done else "passar" }} para a faixa seguinte em {{ things }}'
  to_previous: '{{ "voltei" if done else "voltar" }} à faixa anterior em {{ things }}'
  to_mute: '{{ "silenciei" if done else "silenciar" }} {{ things }}'
  to_unmute: '{{ "reativei" if done else "reativar" }} o som de {{ things }}'
  to_play: '{{ "pus para " if done }}tocar {{ words }} em {{ things }}'
  to_up: '{{ "aumentei" if done else "aumentar" }} {{ things }}{% if by %} em {{ by }}{% endif %}'
  to_down: '{{ "baixei" if done else "baixar" }} {{ things }}{% if by %} em {{ by }}{% endif %}'
  to_brighten: '{{ "aumentei" if done else "aumentar" }} o brilho de {{ things }}{% if not done %} em {{ by }}{% endif %}'
  to_dim: '{{ "baixei" if done else "baixar" }} o brilho de {{ things }}{% if not done %} em {{ by }}{% endif %}'
  to_set: '{{ "ajustei" if done else "ajustar" }} {{ things }} para {{ level }}'
  to_dock: '{{ "mandei" if done else "mandar" }} {{ things }} para a base'
  to_clean: '{{ "mandei" if done else "mandar" }} {{ things }} limpar {{ words }}'
  to_add: '{{ "adicionei" if done else "adicionar" }} {{ words }} a {{ things }}'
  to_complete: '{{ "risquei" if done else "riscar" }} {{ words }} em {{ things }}'
  to_remove: '{{ "removi" if done else "remover" }} {{ words }} de {{ things }}'
  to_use: '{{ "usei" if done else "usar" }} {{ words }} em {{ things }}'
  with: "{{ action }} com {{ values }}"
  percent: "{{ number | decimal }} por cento"
  volume: "{{ number | decimal }} por cento de volume"
  kelvin: "{{ number | decimal }} kelvin"
  degrees: '{{ number | decimal }} grau{{ "s" if number != "1" }}'
  at_least: 'no mínimo {{ say("house.degrees", number=number) }}'
  at_most: 'no máximo {{ say("house.degrees", number=number) }}'

values: {white: branco, black: preto, red: vermelho, orange: laranja, yellow: amarelo, green: verde, blue: azul,
  purple: roxo, brown: castanho, pink: rosa, turquoise: turquesa, gray: cinzento, heat: aquecimento,
  cool: frio, heat_cool: aquecimento e frio, auto: automático, dry: desumidificação, fan_only: ventilação,
  "on": ligado, "off": desligado, low: baixo, medium: médio, high: alto}

words:
  glue: [o, a, os, as, de, do, da, dos, das, meu, minha, nosso, nossa, em, "no", na, nos, nas]
  endings: [s, es]
  places: [área, zona, andar, piso]
  all: [tudo, todos, todas, cada, ambos, ambas, os dois, as duas]
  here: [aqui, daqui, nesta divisão, neste cômodo]
  everywhere: [em todo o lado, em toda a casa, da casa toda, na casa toda, da casa]
  prose: [e, ou, depois, mas, exceto, menos, se, quando, porque, eu, me, tu, você, isso, está, estão, que, como, também]
  switching: [liga, ligue, ligar, desliga, desligue, desligar, acende, acenda, apaga, apague]
  up: [aumenta, aumente, aumentar]
  down: [diminui, diminua, diminuir, reduz, reduza]
  to: [para, pra, a, até]
  stops: [para, pare, chega]
  and: [e]

  choosing: [quero dizer, quis dizer, só, apenas, por favor, essa, esse]
  first: [primeiro, primeira, número um]
  second: [segundo, segunda, número dois]
  third: [terceiro, terceira, número três]
  # "Quarto" is also the bedroom.
  fourth: [quarta, número quatro]
  last: [último, última]
  other: [outro, outra, outros, outras]
  heating: [aquecer, aquecimento, aquece, esquentar, mínimo]
  cooling: [arrefecer, esfriar, resfriar, frio, ar condicionado, máximo]

kinds:
  - {of: [light], one: [luz], several: [luzes, iluminação]}
  - {of: [light.lamp], one: [lâmpada, candeeiro, abajur], several: [lâmpadas, candeeiros]}
  - {of: [fan], one: [ventilador, ventoinha], several: [ventiladores, ventoinhas]}
  - {of: [switch], one: [interruptor], several: [interruptores]}
  - {of: [switch.outlet], one: [tomada], several: [tomadas]}
  - {of: [cover], one: [cobertura], several: [coberturas]}
  - {of: [cover.blind, cover.shutter], one: [persiana, estore], several: [persianas, estores]}
  - {of: [cover.curtain], one: [cortina], several: [cortinas]}
  - {of: [cover.awning], one: [toldo], several: [toldos]}
  - {of: [cover.gate], one: [portão], several: [portões]}
  - {of: [cover.garage, binary_sensor.garage_door], one: [porta da garagem, portão da garagem]}
  - {of: [cover.window, binary_sensor.window], one: [janela], several: [janelas]}
  - {of: [cover.door, cover.garage, lock, binary_sensor.door, binary_sensor.garage_door], one: [porta], several: [portas]}
  - {of: [lock], one: [fechadura], several: [fechaduras]}
  - {of: [valve], one: [válvula], several: [válvulas]}
  - {of: [media_player], one: [reprodutor, leitor], several: [reprodutores, música]}
  - {of: [media_player.tv], one: [televisão, tv], several: [televisões]}
  - {of: [media_player.speaker], one: [coluna, caixa de som], several: [colunas]}
  - {of: [climate], one: [termostato, aquecimento, ar condicionado], several: [termostatos]}
  - {of: [humidifier], one: [humidificador, umidificador]}
  - {of: [vacuum], one: [aspirador], several: [aspiradores]}
  - {of: [lawn_mower], one: [corta-relva, cortador de grama]}
  - {of: [scene], one: [cena]}
  - {of: [script], one: [script]}
  - {of: [button, input_button], one: [botão]}

intents:
  HouseChange:
    data:
      - sentences: ["(alterna[r]|alterne) <house_thing>"]
        slots: {deed: toggle}
      - sentences: ["(parar|pare) <house_thing>"]
        requires_context: {domain: [cover]}
        slots: {deed: stop}
      - sentences: ["{house_change:way} [um pouco] (a luz|as luzes|o brilho) [<house_in>|(de|do|da) {name}] [<house_by>]"]
        requires_context: {domain: [light]}
        slots: {deed: brightness}
      - sentences: ["{house_change:way} [um pouco] <house_thermostat> [<house_by>]"]
        requires_context: {domain: [climate]}
        slots: {deed: temperature}
      - sentences: ["{house_change:way} (um pouco <house_thing>|<house_thing> <house_by>)"]
        slots: {deed: level}
      - sentences: ["(põe|coloca|coloque|ajusta|ajuste|mantém) <house_thermostat> entre {number:low} e {number:high} [graus]"]
        requires_context: {domain: [climate]}
      - sentences: ["(põe|coloca|coloque|muda|mude) <house_thermostat> (em|no|para) [o] [modo] {house_mode:mode}"]
        requires_context: {domain: [climate]}

expansion_rules:
  house_thing: "[o|a|os|as] {name}"
  house_in: "(em|no|na|de|do|da) {area}"
  house_by: "(um pouco|[em] {number:amount} (por cento|%|grau[s]))"
  house_thermostat: "(<house_thing>|(o aquecimento|a temperatura|o termostato) [<house_in>])"

lists:
  house_change:
    values: [{in: "(aumenta[r]|aumente|sobe|suba)", out: 1}, {in: "(baixa[r]|baixe|diminui[r]|diminua|reduz[a])", out: -1}]
  house_mode:
    values: [{in: "(aquecimento|quente)", out: heat}, {in: frio, out: cool}, {in: "auto[mático]", out: auto}, {in: seco, out: dry}]
