# Changing things in the house, and the words by which things are found.

replies:
  # A thing as it stands in a sentence. `is_proper` is set for a person, a scene and the like.
  called: >-
    {% set small = name | lower %}{{ "" if is_proper or small is startingwith("the ") or small is startingwith("my ") or "'s " in small or "’s " in small else "the " }}{{ name }}
  many: '{{ count }} {{ "lights" if are_lights else "things" }}{% if area %} in the {{ area }}{% endif %}'
  which: '{% if choices %}Which one: {{ choices | join(", or ") }}?{% else %}Which one, or in which room?{% endif %}'
  thing_in_area: "{{ name }} in {{ area }}"
  thing_of_kind: "the {{ name }} {{ kind }}"
  which_color: "Which color?"
  which_look: "Which color or brightness?"
  which_end: "It keeps between two temperatures. Should it heat to {{ degrees | decimal }}, or cool to {{ degrees | decimal }}?"

  how_to_expose: "I only see what Home Assistant exposes to Assist. You can choose that in its Settings, under Voice assistants."
  no_name: "I can't find {{ words }}, or it can't do that. {{ say('house.how_to_expose') }}"
  no_place: "I know of no room or thing called {{ words }}. {{ say('house.how_to_expose') }}"
  no_exception: "I can't tell {{ 'what you mean by ' ~ words if words else 'what to leave out' }}, so I changed nothing."
  nothing: "I found nothing like that in the house. {{ say('house.how_to_expose') }}"
  no_room: "I don't know which room this is. Say the room's name."
  nothing_plays: "Nothing is playing."
  level_out_of_range: "That takes a level from 0 to 100 percent."
  degrees_out_of_range: "That takes a temperature from {{ least | decimal }} to {{ most | decimal }} degrees."
  too_many: "I can't pick out more than {{ most }} things at once. Name a room, or a whole kind."
  not_allowed: "I'm not allowed to use {{ service }}."
  nothing_to_play: "I found nothing to play for {{ words }}."
  no_item: "I can't find {{ words }} on that list."
  not_mapped: "The vacuum doesn't know that room. Match its map to your areas in its settings in Home Assistant."
  partly: "Only a part of that was done. Home Assistant failed on the rest."
  # What a call leaves out. `count` says how many `things` are.
  away: "I can't reach {{ things }}."
  unable: "{{ things }} can't do that."
  is_off: '{{ things }} {{ "is" if count == 1 else "are" }} off.'

  # Each deed: to follow "Shall I", or with `done` as its report. What takes time has only begun.
  to_turn_on: '{{ "turned" if done else "turn" }} on {{ things }}'
  to_turn_off: '{{ "turned" if done else "turn" }} off {{ things }}'
  to_toggle: '{{ "toggled" if done else "toggle" }} {{ things }}'
  to_activate: '{{ "activated" if done else "activate" }} {{ things }}'
  to_run: '{{ "started" if done else "run" }} {{ things }}'
  to_press: '{{ "pressed" if done else "press" }} {{ things }}'
  to_open: '{{ "opening" if done else "open" }} {{ things }}'
  to_close: '{{ "closing" if done else "close" }} {{ things }}'
  to_lock: '{{ "locking" if done else "lock" }} {{ things }}'
  to_unlock: '{{ "unlocking" if done else "unlock" }} {{ things }}'
  to_arm_away: '{{ "arming" if done else "arm" }} {{ things }} for away'
  to_arm_home: '{{ "arming" if done else "arm" }} {{ things }} for home'
  to_arm_night: '{{ "arming" if done else "arm" }} {{ things }} for the night'
  to_disarm: '{{ "disarming" if done else "disarm" }} {{ things }}'
  to_start: '{{ "started" if done else "start" }} {{ things }}'
  to_stop: '{{ "stopped" if done else "stop" }} {{ things }}'
  to_pause: '{{ "paused" if done else "pause" }} {{ things }}'
  to_resume: '{{ "resumed" if done else "resume" }} {{ things }}'
  to_play_pause: '{{ "toggled playing on" if done else "play or pause" }} {{ things }}'
  to_next: '{{ "skipped" if done else "skip" }} ahead on {{ things }}'
  to_previous: '{{ "went" if done else "go" }} back on {{ things }}'
  to_mute: '{{ "muted" if done else "mute" }} {{ things }}'
  to_unmute: '{{ "unmuted" if done else "unmute" }} {{ things }}'
  to_play: '{{ "playing" if done else "play" }} {{ words }} on {{ things }}'
  to_up: '{{ "turned" if done else "turn" }} up {{ things }}{% if by %} by {{ by }}{% endif %}'
  to_down: '{{ "turned" if done else "turn" }} down {{ things }}{% if by %} by {{ by }}{% endif %}'
  to_brighten: '{{ "brightened" if done else "brighten" }} {{ things }}{% if not done %} by {{ by }}{% endif %}'
  to_dim: '{{ "dimmed" if done else "dim" }} {{ things }}{% if not done %} by {{ by }}{% endif %}'
  to_set: "set {{ things }} to {{ level }}"
  to_dock: '{{ "sent" if done else "send" }} {{ things }} home'
  to_clean: '{{ "sent" if done else "send" }} {{ things }} to clean {{ say("house.called", name=words) }}'
  to_add: '{{ "added" if done else "add" }} {{ words }} to {{ things }}'
  to_complete: '{{ "checked" if done else "check" }} off {{ words }} on {{ things }}'
  to_remove: '{{ "removed" if done else "remove" }} {{ words }} from {{ things }}'
  # `words` are the name of a service that the owner has added.
  to_use: '{{ "used" if done else "use" }} {{ words }} on {{ things }}'
  with: "{{ action }} with {{ values }}"
  # Levels.
  percent: "{{ number | decimal }} percent"
  volume: "{{ number | decimal }} percent volume"
  kelvin: "{{ number | decimal }} kelvin"
  degrees: '{{ number | decimal }} degree{{ "s" if number != "1" }}'
  at_least: 'at least {{ say("house.degrees", number=number) }}'
  at_most: 'at most {{ say("house.degrees", number=number) }}'

# How Home Assistant's colours and modes are said, where that is not as they are written.
values: {lightblue: light blue, darkblue: dark blue, skyblue: sky blue, lightgreen: light green,
  darkgreen: dark green, darkred: dark red, hotpink: hot pink, heat_cool: heat or cool}

words:
  # They tell no names apart.
  glue: ["the", "a", "an", "my", "our", "your", "this", "these", "those", "in", "on", "at", "of", "for", "by", "across", "around", "single", "s", "st", "nd", "rd", "th"]
  # A word is the same with or without one of these.
  endings: ["s", "es"]
  # They may be added to the name of a place.
  places: ["floor", "room", "area", "level"]
  all: ["all", "every", "each", "both", "everything", "all of them", "both of them"]
  here: ["here", "in here", "this room", "this area", "this space", "in the room"]
  everywhere: ["everywhere", "all over", "whole house", "entire house", "in the house", "every room", "all rooms", "all the rooms"]
  # A name that is not listed has none of these in it.
  prose: ["and", "or", "then", "but", "except", "apart", "if", "when", "unless", "until", "because", "i", "me", "we", "you", "your", "it", "them", "is", "are", "was", "were", "that", "this", "what", "how", "why", "too", "music"]
  # A name that ends with one of these was cut short.
  unfinished: ["in", "at", "of", "for", "by", "the", "my", "our"]
  # With one of these, a name that is not known was meant as one of the house's.
  switching: ["turn", "switch"]
  # A number is a step if one of `up` or `down` is said, and none of `to` comes before it.
  up: ["up", "increase"]
  down: ["down", "decrease"]
  to: ["to", "at"]
  # Alone, these pause only a player in the speaker's room.
  stops: ["stop"]
  and: ["and"]

  # Answers to "Which one?". Those under `choosing` mean nothing there.
  choosing: ["one", "ones", "that", "them", "i mean", "i meant", "only", "just", "please"]
  first: ["first", "1st", "former", "number one"]
  second: ["second", "2nd", "number two"]
  third: ["third", "3rd", "number three"]
  fourth: ["fourth", "4th", "number four"]
  last: ["last", "latter"]
  other: ["other", "others"]
  # Which end of a thermostat's range is meant.
  heating: ["heat", "heating", "heater", "minimum", "lower one", "low end"]
  cooling: ["cool", "cooling", "ac", "air conditioning", "air conditioner", "maximum", "upper one", "high end"]

# In a name, each of these is the same as its number: "1st floor".
ordinals: {first: 1, second: 2, third: 3, fourth: 4}

# Each of `of` is a domain, or a domain and a device class. The first word of a domain names it.
kinds:
  - {of: [light], one: [light], several: [lights, lighting]}
  - {of: [light.lamp], one: [lamp, bulb], several: [lamps, bulbs]}
  - {of: [fan], one: [fan], several: [fans]}
  - {of: [switch], one: [switch], several: [switches]}
  - {of: [switch.outlet], one: [plug, outlet, socket, plug socket, power socket, wall socket, smart socket, wemo, wemo plug, wemo socket, wemo switch, wemo plug socket, wemo smart plug, wemo smart socket], several: [plugs, outlets, sockets]}
  - {of: [cover], one: [cover], several: [covers]}
  - {of: [cover.blind], one: [blind, shade], several: [blinds, shades]}
  - {of: [cover.curtain], one: [curtain], several: [curtains, drapes]}
  - {of: [cover.shutter], one: [shutter], several: [shutters]}
  - {of: [cover.awning], one: [awning], several: [awnings]}
  - {of: [cover.gate], one: [gate], several: [gates]}
  - {of: [cover.garage, binary_sensor.garage_door], one: [garage door], several: [garage doors]}
  - {of: [cover.window, binary_sensor.window], one: [window], several: [windows]}
  - {of: [cover.door, cover.garage, lock, binary_sensor.door, binary_sensor.garage_door], one: [door], several: [doors]}
  - {of: [lock], one: [lock], several: [locks]}
  - {of: [valve], one: [valve, tap], several: [valves, taps]}
  - {of: [media_player], one: [player, media player], several: [players, media players, music]}
  - {of: [media_player.tv], one: [tv], several: [tvs, televisions]}
  - {of: [media_player.speaker], one: [speaker, stereo], several: [speakers]}
  - {of: [climate], one: [thermostat, heating, heat, ac, aircon, air conditioning, air conditioner, radiator], several: [thermostats, radiators]}
  - {of: [humidifier], one: [humidifier], several: [humidifiers]}
  - {of: [vacuum], one: [vacuum, vacuum cleaner, robot vacuum, robot vacuum cleaner, robot cleaner, cleaning robot, hoover, roomba], several: [vacuums]}
  - {of: [lawn_mower], one: [mower, lawn mower], several: [mowers]}
  - {of: [scene], one: [scene]}
  - {of: [script], one: [script]}
  - {of: [button, input_button], one: [button]}

# What Home Assistant's sentences lack. `deed` is toggle, stop or dock. Or it is level, brightness,
# temperature, heat_to or cool_to, with the `amount` to set; with a `way`, 1 or -1, that is a step.
# A thermostat also takes a `mode`, or `low` and `high`.
intents:
  HouseChange:
    data:
      - sentences: ["toggle [the] {name} [in [the] {area}]"]
        slots: {deed: toggle}
      - sentences: ["stop [the] {name}"]
        requires_context: {domain: [cover, valve, vacuum, media_player]}
        slots: {deed: stop}
      - sentences: ["dock [the] {name}", "(send|return) [the] {name} [back] (home|to [its|the] (base|dock))"]
        requires_context: {domain: [vacuum, lawn_mower]}
        slots: {deed: dock}
      - sentences:
          - "(turn|bring|put) ([the] {name};{house_way:way}) [by] {number:amount} [percent|degree[s]]"
          - "{house_change:way} [the] {name} [by] {number:amount} [percent|degree[s]]"
        slots: {deed: level}
      - sentences:
          - "(turn|bring) (<house_brightness>;{house_way:way}) [[by] {number:amount} [percent]]"
          - "{house_change:way} <house_brightness> [[by] {number:amount} [percent]]"
        slots: {deed: brightness}
      # Home Assistant would take it for a brightness.
      - sentences: ["set [the] {area} to {house_room_degrees:amount}"]
        slots: {deed: temperature}
      - sentences: ["(set|keep) <house_thermostat> [to] between {number:low} and {number:high} [degrees]"]
        requires_context: {domain: [climate]}
      - sentences: ["(set|switch|put|change) <house_thermostat> (to|on|in|into) {house_mode:mode} [mode]"]
        requires_context: {domain: [climate]}
      - sentences: ["heat [[the] ({name}|{area})] [up] to {number:amount} [degrees]"]
        requires_context: {domain: [climate]}
        slots: {deed: heat_to}
      - sentences: ["cool [[the] ({name}|{area})] [down] to {number:amount} [degrees]"]
        requires_context: {domain: [climate]}
        slots: {deed: cool_to}

expansion_rules:
  house_brightness: "[the] ([{name}] brightness|brightness (of [the] {name}|in [the] {area}))"
  house_thermostat: "[the] ({name}|[{area}] (thermostat|temperature)|(thermostat|temperature) in [the] {area})"

lists:
  house_way:
    values: [{in: up, out: 1}, {in: down, out: -1}]
  house_change:
    values: [{in: "(increase|raise)", out: 1}, {in: "(decrease|lower|reduce)", out: -1}]
  house_room_degrees: {range: {from: 15, to: 26, fractions: any}}
  house_mode:
    values:
      - {in: "heat[ing]", out: heat}
      - {in: "cool[ing]", out: cool}
      - {in: "auto[matic]", out: auto}
      - {in: "heat (and|or) cool", out: heat_cool}
      - {in: "dry", out: dry}
      - {in: "fan only", out: fan_only}
  # A CSS name, or a temperature in kelvin.
  house_color:
    values:
      - {in: "candlelight", out: 1900}
      - {in: "(warm|soft) white", out: 2700}
      - {in: "(cool|cold) white", out: 4000}
      - {in: "daylight", out: 6500}
      - {in: "light blue", out: lightblue}
      - {in: "dark blue", out: darkblue}
      - {in: "sky blue", out: skyblue}
      - {in: "light green", out: lightgreen}
      - {in: "dark green", out: darkgreen}
      - {in: "dark red", out: darkred}
      - {in: "hot pink", out: hotpink}
      - white
      - black
      - red
      - orange
      - yellow
      - green
      - blue
      - purple
      - brown
      - pink
      - turquoise
      - cyan
      - magenta
      - violet
      - gold
      - lime
      - teal
      - indigo
      - lavender
      - coral
      - crimson
