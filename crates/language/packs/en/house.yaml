# Changing things in the house, and the words by which things are found.

replies:
  # A thing as it stands in a sentence. `is_proper` is set for a person, a scene and the like.
  called: >-
    {% set small = name | lower %}{{ "" if is_proper or small is startingwith("the ") or small is startingwith("my ") or "'s " in small or "’s " in small else "the " }}{{ name }}
  many: '{{ count }} {{ "lights" if are_lights else "things" }}{% if area %} in the {{ area }}{% endif %}'
  which: '{% if choices %}Which one: {{ choices | join(", or ") }}?{% else %}Which one, or in which room?{% endif %}'
  thing_in_area: "{{ name }} in {{ area }}"
  thing_of_kind: "the {{ name }} {{ kind }}"
  which_end: "It keeps between two temperatures. Should it heat to {{ degrees | decimal }}, or cool to {{ degrees | decimal }}?"

  how_to_expose: "I only see what Home Assistant exposes to Assist. You can choose that in its Settings, under Voice assistants."
  no_name: "I can't find {{ words }}, or it can't do that. {{ say('house.how_to_expose') }}"
  no_place: "I can't find anything in a place called {{ words }}. {{ say('house.how_to_expose') }}"
  no_exception: "I can't tell {{ 'what you mean by ' ~ words if words else 'what to leave out' }}, so I changed nothing."
  nothing: "I found nothing like that in the house. {{ say('house.how_to_expose') }}"
  no_room: "I don't know which room this is. Say the room's name."
  nothing_plays: "Nothing is playing."
  level_out_of_range: "That takes a level from 0 to 100 percent."
  degrees_out_of_range: "That takes a temperature from {{ least | decimal }} to {{ most | decimal }} degrees."

words:
  # They tell no names apart.
  glue: ["the", "a", "an", "my", "our", "your", "this", "these", "those", "in", "on", "at", "of", "for", "by", "across", "around", "single", "s", "st", "nd", "rd", "th"]
  # A word is the same with or without one of these.
  endings: ["s", "es"]
  # They may be added to the name of a place.
  places: ["floor", "room", "area", "level"]
  all: ["all", "every", "each", "both", "everything", "all of them", "both of them"]
  here: ["here", "in here", "this room", "this area", "this space"]
  everywhere: ["everywhere", "all over", "whole house", "entire house", "in the house", "every room", "all rooms", "all the rooms"]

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

# Each of `of` is a domain, or a domain and a device class. The first word of a domain names it.
kinds:
  - {of: [light], one: [light], several: [lights, lighting]}
  - {of: [light.lamp], one: [lamp], several: [lamps]}
  - {of: [fan], one: [fan], several: [fans]}
  - {of: [switch], one: [switch], several: [switches]}
  - {of: [switch.outlet], one: [plug, outlet, socket], several: [plugs, outlets, sockets]}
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
  - {of: [valve], one: [valve], several: [valves]}
  - {of: [media_player], one: [player, media player], several: [players, media players, music]}
  - {of: [media_player.tv], one: [tv], several: [tvs, televisions]}
  - {of: [media_player.speaker], one: [speaker], several: [speakers]}
  - {of: [climate], one: [thermostat, heating], several: [thermostats]}
  - {of: [humidifier], one: [humidifier], several: [humidifiers]}
  - {of: [vacuum], one: [vacuum, vacuum cleaner, robot vacuum, hoover], several: [vacuums]}
  - {of: [lawn_mower], one: [mower, lawn mower], several: [mowers]}
  - {of: [scene], one: [scene]}
  - {of: [script], one: [script]}
  - {of: [button, input_button], one: [button]}
  - {of: [todo], one: [list]}

lists:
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
