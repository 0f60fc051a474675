# See en/house.yaml. Names have no article, since their gender is not known.
compounds: true

replies:
  called: "{{ name }}"
  many: '{{ count }} {{ "lampen" if are_lights else "apparaten" }}{% if area %} in {{ area }}{% endif %}'
  which: '{% if choices %}Welke bedoel je: {{ choices | join(" of ") }}?{% else %}Welke, of in welke kamer?{% endif %}'
  thing_in_area: "{{ name }} in {{ area }}"
  thing_of_kind: "{{ kind }} {{ name }}"
  which_color: "Welke kleur?"
  which_look: "Welke kleur of helderheid?"
  which_end: "Hij blijft tussen twee temperaturen. Moet hij verwarmen tot {{ degrees | decimal }}, of koelen tot {{ degrees | decimal }}?"

  how_to_expose: "Ik zie alleen wat Home Assistant aan Assist beschikbaar stelt. Dat kies je daar bij Instellingen, onder Spraakassistenten."
  no_name: "Ik kan {{ words }} niet vinden, of het kan dat niet. {{ say('house.how_to_expose') }}"
  no_place: "Ik ken geen kamer of apparaat met de naam {{ words }}. {{ say('house.how_to_expose') }}"
  no_exception: "Ik weet niet {{ 'wat je bedoelt met ' ~ words if words else 'wat ik moet overslaan' }}, dus ik heb niets veranderd."
  nothing: "Zoiets kan ik in huis niet vinden. {{ say('house.how_to_expose') }}"
  no_room: "Ik weet niet welke kamer dit is. Noem de kamer even."
  nothing_plays: "Er speelt niets."
  level_out_of_range: "Dat kan alleen van 0 tot 100 procent."
  degrees_out_of_range: "Dat kan alleen van {{ least | decimal }} tot {{ most | decimal }} graden."
  too_many: "Ik kan hooguit {{ most }} apparaten tegelijk uitkiezen. Noem een kamer, of een hele soort."
  not_allowed: "Ik mag {{ service }} niet gebruiken."
  nothing_to_play: "Ik heb niets gevonden om af te spelen voor {{ words }}."
  no_item: "Ik kan {{ words }} niet op die lijst vinden."
  not_mapped: "De stofzuiger kent die kamer niet. Koppel zijn kaart aan je ruimtes, bij zijn instellingen in Home Assistant."
  partly: "Dat is maar voor een deel gelukt. Bij de rest gaf Home Assistant een fout."
  away: "Ik kan {{ things }} niet bereiken."
  unable: '{{ things }} {{ "kan" if count == 1 else "kunnen" }} dat niet.'
  is_off: '{{ things }} {{ "staat" if count == 1 else "staan" }} uit.'

  to_turn_on: '{{ things }} {{ "aangezet" if done else "aanzetten" }}'
  to_turn_off: '{{ things }} {{ "uitgezet" if done else "uitzetten" }}'
  to_toggle: '{{ things }} {{ "omgeschakeld" if done else "omschakelen" }}'
  to_activate: '{{ things }} {{ "geactiveerd" if done else "activeren" }}'
  to_run: '{{ things }} {{ "gestart" if done else "uitvoeren" }}'
  to_press: '{{ things }} {{ "ingedrukt" if done else "indrukken" }}'
  to_open: '{{ "ik open " ~ things if done else things ~ " openen" }}'
  to_close: '{{ "ik sluit " ~ things if done else things ~ " sluiten" }}'
  to_lock: '{{ "ik doe " if done }}{{ things }} op slot{{ " doen" if not done }}'
  to_unlock: '{{ "ik haal " if done }}{{ things }} van het slot{{ " halen" if not done }}'
  to_arm_away: '{{ "ik schakel " if done }}{{ things }} voor afwezigheid in{{ "schakelen" if not done }}'
  to_arm_home: '{{ "ik schakel " if done }}{{ things }} voor thuis in{{ "schakelen" if not done }}'
  to_arm_night: '{{ "ik schakel " if done }}{{ things }} voor de nacht in{{ "schakelen" if not done }}'
  to_disarm: '{{ "ik schakel " if done }}{{ things }} uit{{ "schakelen" if not done }}'
  to_start: '{{ things }} {{ "gestart" if done else "starten" }}'
  to_stop: '{{ things }} {{ "gestopt" if done else "stoppen" }}'
  to_pause: '{{ things }} {{ "gepauzeerd" if done else "pauzeren" }}'
  to_resume: '{{ things }} {{ "hervat" if done else "hervatten" }}'
  to_play_pause: 'het afspelen op {{ things }} {{ "is omgeschakeld" if done else "omschakelen" }}'
  to_next: '{{ "volgende nummer op " ~ things if done else "op " ~ things ~ " naar het volgende nummer gaan" }}'
  to_previous: '{{ "vorige nummer op " ~ things if done else "op " ~ things ~ " naar het vorige nummer gaan" }}'
  to_mute: '{{ things }} {{ "gedempt" if done else "dempen" }}'
  to_unmute: 'het geluid van {{ things }} {{ "staat weer aan" if done else "weer aanzetten" }}'
  to_play: '{{ "ik speel " if done }}{{ words }} op {{ things }}{{ " afspelen" if not done }}'
  to_up: '{{ things }}{% if by %} {{ by }}{% endif %} hoger {{ "gezet" if done else "zetten" }}'
  to_down: '{{ things }}{% if by %} {{ by }}{% endif %} lager {{ "gezet" if done else "zetten" }}'
  to_brighten: '{{ things }} {{ "feller gezet" if done else by ~ " feller zetten" }}'
  to_dim: '{{ things }} {{ "gedimd" if done else by ~ " dimmen" }}'
  to_set: '{{ things }} op {{ level }} {{ "gezet" if done else "zetten" }}'
  to_dock: '{{ things }} naar het station {{ "gestuurd" if done else "sturen" }}'
  to_clean: '{{ things }} {{ "gaat " ~ words ~ " schoonmaken" if done else words ~ " laten schoonmaken" }}'
  to_add: '{{ words }} aan {{ things }} {{ "toegevoegd" if done else "toevoegen" }}'
  to_complete: '{{ words }} op {{ things }} {{ "afgevinkt" if done else "afvinken" }}'
  to_remove: '{{ words }} van {{ things }} {{ "verwijderd" if done else "verwijderen" }}'
  to_use: '{{ words }} op {{ things }} {{ "toegepast" if done else "toepassen" }}'
  with: "{{ action }} met {{ values }}"
  percent: "{{ number | decimal }} procent"
  volume: "{{ number | decimal }} procent volume"
  kelvin: "{{ number | decimal }} kelvin"
  degrees: '{{ number | decimal }} {{ "graad" if number == "1" else "graden" }}'
  at_least: 'minstens {{ say("house.degrees", number=number) }}'
  at_most: 'hoogstens {{ say("house.degrees", number=number) }}'

values: {white: wit, black: zwart, red: rood, orange: oranje, yellow: geel, green: groen, blue: blauw,
  purple: paars, brown: bruin, pink: roze, turquoise: turkoois, gray: grijs,
  heat: verwarmen, cool: koelen, heat_cool: verwarmen en koelen, auto: automatisch, dry: ontvochtigen,
  fan_only: ventileren, "on": aan, "off": uit, low: laag, medium: gemiddeld, high: hoog}

words:
  glue: [de, het, mijn, onze, ons, in, op, van, bij, t]
  endings: [e, en, s, je, jes]
  places: [kamer, ruimte, verdieping, etage]
  all: [alle, alles, allemaal, elke, elk, iedere, beide, allebei]
  here: [hier, in deze kamer, in deze ruimte]
  everywhere: [overal, in het hele huis, in huis, in alle kamers]
  prose: [en, of, dan, maar, behalve, als, om, omdat, ik, mij, we, je, jij, hem, ze, is, zijn, was, wat, hoe, waarom, ook]
  switching: [schakel, zet, aanzetten, uitzetten, inschakelen, uitschakelen]
  up: [verhoog, verhogen]
  down: [verlaag, verlagen]
  to: [op, naar, tot]
  stops: [stop]
  and: [en]

  choosing: [die, dat, ik bedoel, ik bedoelde, alleen, graag, alsjeblieft]
  first: [eerste, nummer een]
  second: [tweede, nummer twee]
  third: [derde, nummer drie]
  fourth: [vierde, nummer vier]
  last: [laatste]
  other: [andere, ander]
  heating: [verwarmen, verwarming, verwarm, minimum]
  cooling: [koelen, koeling, koel, airco, maximum]

kinds:
  - {of: [light], one: [licht], several: [lichten, lampen, verlichting]}
  - {of: [light.lamp], one: [lamp]}
  - {of: [fan], one: [ventilator], several: [ventilatoren, ventilators]}
  - {of: [switch], one: [schakelaar], several: [schakelaars]}
  - {of: [switch.outlet], one: [stekker, stopcontact], several: [stekkers, stopcontacten]}
  - {of: [cover], one: [raambekleding]}
  - {of: [cover.blind], one: [jaloezie, rolgordijn], several: [jaloezieën, rolgordijnen]}
  - {of: [cover.curtain], one: [gordijn], several: [gordijnen]}
  - {of: [cover.shutter], one: [rolluik], several: [rolluiken]}
  - {of: [cover.awning], one: [zonnescherm, luifel], several: [zonneschermen]}
  - {of: [cover.gate], one: [hek, poort], several: [hekken, poorten]}
  - {of: [cover.garage, binary_sensor.garage_door], one: [garagedeur], several: [garagedeuren]}
  - {of: [cover.window, binary_sensor.window], one: [raam], several: [ramen]}
  - {of: [cover.door, cover.garage, lock, binary_sensor.door, binary_sensor.garage_door], one: [deur], several: [deuren]}
  - {of: [lock], one: [slot], several: [sloten]}
  - {of: [valve], one: [klep, kraan], several: [kleppen, kranen]}
  - {of: [media_player], one: [speler, mediaspeler], several: [spelers, muziek]}
  - {of: [media_player.tv], one: [tv, televisie]}
  - {of: [media_player.speaker], one: [luidspreker, speaker], several: [luidsprekers, speakers]}
  - {of: [climate], one: [thermostaat, verwarming, airco], several: [thermostaten]}
  - {of: [humidifier], one: [luchtbevochtiger]}
  - {of: [vacuum], one: [stofzuiger, robotstofzuiger], several: [stofzuigers]}
  - {of: [lawn_mower], one: [grasmaaier, robotmaaier]}
  - {of: [scene], one: [scène]}
  - {of: [script], one: [script]}
  - {of: [button, input_button], one: [knop]}

intents:
  HouseChange:
    data:
      - sentences: ["schakel <house_thing> om", "<house_thing> omschakelen"]
        slots: {deed: toggle}
      - sentences: ["stop <house_thing>"]
        requires_context: {domain: [cover, valve]}
        slots: {deed: stop}
      - sentences: ["[zet|doe|maak] (<house_thing> [<house_in>]|[het licht|de lampen|het] [<house_in>]) [<house_by>] {house_brighter:way}"]
        requires_context: {domain: [light]}
        slots: {deed: brightness}
      - sentences: ["(zet|doe|maak) <house_thermostat> [<house_by>] {house_warmer:way}"]
        requires_context: {domain: [climate]}
        slots: {deed: temperature}
      - sentences: ["{house_change:way} <house_thing> met {number:amount} [procent|graad|graden]"]
        slots: {deed: level}
      - sentences: ["(zet|houd) <house_thermostat> [op] tussen [de] {number:low} en {number:high} [graden]"]
        requires_context: {domain: [climate]}
      - sentences: ["zet <house_thermostat> op {house_mode:mode}"]
        requires_context: {domain: [climate]}

expansion_rules:
  house_thing: "[de|het] {name}"
  house_in: "(in|op) [de|het] {area}"
  house_by: "(iets|wat|een beetje|{number:amount} (procent|graad|graden))"
  house_thermostat: "(<house_thing>|[de] (verwarming|temperatuur|thermostaat) [<house_in>])"

lists:
  house_brighter:
    values: [{in: "(feller|helderder)", out: 1}, {in: "(donkerder|minder fel)", out: -1}]
  house_warmer:
    values: [{in: "(warmer|hoger)", out: 1}, {in: "(kouder|koeler|lager)", out: -1}]
  house_change:
    values: [{in: verhoog, out: 1}, {in: verlaag, out: -1}]
  house_mode:
    values: [{in: verwarmen, out: heat}, {in: koelen, out: cool}, {in: "auto[matisch]", out: auto}, {in: ontvochtigen, out: dry}]
