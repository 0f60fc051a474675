# See en/house.yaml. Names have no article, and no word agrees with one: their gender is not known.
kind_first: true

replies:
  called: "{{ name }}"
  many: '{{ count }} {{ "lumières" if are_lights else "appareils" }}{% if area %} dans la pièce {{ area }}{% endif %}'
  which: '{% if choices %}Lequel : {{ choices | join(" ou ") }} ?{% else %}Quel appareil, ou dans quelle pièce ?{% endif %}'
  thing_in_area: "{{ name }} dans la pièce {{ area }}"
  thing_of_kind: "{{ kind }} {{ name }}"
  which_color: "Quelle couleur ?"
  which_look: "Quelle couleur ou quelle luminosité ?"
  which_end: "Le thermostat tient une plage. Doit-il chauffer à {{ degrees | decimal }}, ou refroidir à {{ degrees | decimal }} ?"

  how_to_expose: "Je ne vois que ce que Home Assistant expose à Assist. Cela se règle dans ses paramètres, sous Assistants vocaux."
  no_name: "Je ne trouve pas {{ words }}, ou cet appareil ne sait pas faire ça. {{ say('house.how_to_expose') }}"
  no_place: "Je ne connais ni pièce ni appareil du nom de {{ words }}. {{ say('house.how_to_expose') }}"
  no_exception: "Je ne sais pas {{ 'ce que désigne ' ~ words if words else 'quoi laisser de côté' }}, donc je n'ai rien changé."
  nothing: "Je ne trouve rien de tel dans la maison. {{ say('house.how_to_expose') }}"
  no_room: "Je ne sais pas dans quelle pièce je suis. Il me faut son nom."
  nothing_plays: "Rien n'est en cours de lecture."
  level_out_of_range: "Il faut un niveau entre 0 et 100 pour cent."
  degrees_out_of_range: "Il faut une température entre {{ least | decimal }} et {{ most | decimal }} degrés."
  too_many: "Je ne peux pas choisir plus de {{ most }} appareils à la fois. Il me faut une pièce, ou tout un type d'appareils."
  not_allowed: "Je n'ai pas le droit d'utiliser {{ service }}."
  nothing_to_play: "Je n'ai rien trouvé à lire pour {{ words }}."
  no_item: "Je ne trouve pas {{ words }} dans cette liste."
  not_mapped: "L'aspirateur ne connaît pas cette pièce. Il faut associer sa carte aux pièces, dans ses paramètres de Home Assistant."
  partly: "Ce n'est fait qu'en partie. Home Assistant a échoué pour le reste."
  away: "Je n'arrive pas à joindre {{ things }}."
  unable: '{{ things }} ne {{ "sait" if count == 1 else "savent" }} pas faire ça.'
  is_off: "{{ things }} {{ 'est' if count == 1 else 'sont' }} à l'arrêt."

  to_turn_on: '{{ "j''ai allumé" if done else "allumer" }} {{ things }}'
  to_turn_off: '{{ "j''ai éteint" if done else "éteindre" }} {{ things }}'
  to_toggle: '{{ "j''ai basculé" if done else "basculer" }} {{ things }}'
  to_activate: '{{ "j''ai activé" if done else "activer" }} {{ things }}'
  to_run: '{{ "j''ai lancé" if done else "lancer" }} {{ things }}'
  to_press: '{{ "j''ai appuyé" if done else "appuyer" }} sur {{ things }}'
  to_open: '{{ "j''ouvre" if done else "ouvrir" }} {{ things }}'
  to_close: '{{ "je ferme" if done else "fermer" }} {{ things }}'
  to_lock: '{{ "je verrouille" if done else "verrouiller" }} {{ things }}'
  to_unlock: '{{ "je déverrouille" if done else "déverrouiller" }} {{ things }}'
  to_arm_away: '{{ "j''arme" if done else "armer" }} {{ things }} en mode absence'
  to_arm_home: '{{ "j''arme" if done else "armer" }} {{ things }} en mode présence'
  to_arm_night: '{{ "j''arme" if done else "armer" }} {{ things }} en mode nuit'
  to_disarm: '{{ "je désarme" if done else "désarmer" }} {{ things }}'
  to_start: '{{ "j''ai démarré" if done else "démarrer" }} {{ things }}'
  to_stop: '{{ "j''ai arrêté" if done else "arrêter" }} {{ things }}'
  to_pause: '{{ "j''ai mis" if done else "mettre" }} {{ things }} en pause'
  to_resume: '{{ "j''ai repris" if done else "reprendre" }} la lecture sur {{ things }}'
  to_play_pause: '{{ "j''ai basculé" if done else "basculer" }} la lecture sur {{ things }}'
  to_next: '{{ "titre" if done else "passer au titre" }} suivant sur {{ things }}'
  to_previous: '{{ "titre" if done else "revenir au titre" }} précédent sur {{ things }}'
  to_mute: '{{ "j''ai coupé" if done else "couper" }} le son sur {{ things }}'
  to_unmute: '{{ "j''ai remis" if done else "remettre" }} le son sur {{ things }}'
  to_play: '{{ "je lance" if done else "lancer" }} {{ words }} sur {{ things }}'
  to_up: '{{ "j''ai monté" if done else "monter" }} {{ things }}{% if by %} de {{ by }}{% endif %}'
  to_down: '{{ "j''ai baissé" if done else "baisser" }} {{ things }}{% if by %} de {{ by }}{% endif %}'
  to_brighten: '{{ "j''ai augmenté" if done else "augmenter" }} {{ things }} de {{ by }}'
  to_dim: '{{ "j''ai baissé" if done else "baisser" }} {{ things }} de {{ by }}'
  to_set: '{{ "j''ai réglé" if done else "régler" }} {{ things }} sur {{ level }}'
  to_dock: '{{ "j''ai renvoyé" if done else "renvoyer" }} {{ things }} à la base'
  to_clean: '{{ "j''ai envoyé" if done else "envoyer" }} {{ things }} nettoyer la pièce {{ words }}'
  to_add: '{{ "j''ai ajouté" if done else "ajouter" }} {{ words }} à {{ things }}'
  to_complete: '{{ "j''ai coché" if done else "cocher" }} {{ words }} dans {{ things }}'
  to_remove: '{{ "j''ai supprimé" if done else "supprimer" }} {{ words }} dans {{ things }}'
  to_use: '{{ "j''ai utilisé" if done else "utiliser" }} {{ words }} sur {{ things }}'
  with: "{{ action }} avec {{ values }}"
  percent: "{{ number | decimal }} pour cent"
  volume: "{{ number | decimal }} pour cent du volume"
  kelvin: "{{ number | decimal }} kelvins"
  degrees: '{{ number | decimal }} degré{{ "s" if number | float >= 2 }}'
  at_least: 'au moins {{ say("house.degrees", number=number) }}'
  at_most: 'au plus {{ say("house.degrees", number=number) }}'

values: {white: blanc, black: noir, red: rouge, yellow: jaune, green: vert, blue: bleu, purple: violet,
  brown: marron, pink: rose, gray: gris, heat: chauffage, cool: climatisation,
  heat_cool: chauffage et climatisation, auto: automatique, dry: déshumidification,
  fan_only: ventilation, "on": marche, "off": arrêt, low: faible, medium: moyen, high: fort}

words:
  glue: [le, la, les, l, du, de, des, d, mon, ma, mes, notre, nos, dans, au, aux, à, sur]
  endings: [s, x, e, es]
  places: [pièce, zone, étage]
  all: [tous, toutes, tout, chaque, les deux]
  here: [ici, dans cette pièce]
  everywhere: [partout, dans toute la maison, de la maison, dans toutes les pièces]
  prose: [et, ou, puis, mais, sauf, si, quand, je, j, moi, nous, tu, vous, il, elle, ça, est, sont, que, quoi, comment, pourquoi, aussi]
  switching: [allume, allumer, allumez, éteins, éteindre, éteignez]
  up: [augmente, augmenter]
  down: [diminue, diminuer, réduis, réduire]
  to: [à, sur]
  stops: [stop, arrête]
  and: [et]

  choosing: [celle, celui, celles, ceux, je veux dire, seulement, juste, s'il te plaît, s'il vous plaît]
  first: [premier, première, numéro un]
  second: [deuxième, second, seconde, numéro deux]
  third: [troisième, numéro trois]
  fourth: [quatrième, numéro quatre]
  last: [dernier, dernière]
  other: [autre, autres]
  heating: [chauffer, chauffage, chauffe, minimum]
  cooling: [refroidir, climatisation, clim, refroidis, maximum]

kinds:
  - {of: [light], one: [lumière], several: [lumières, éclairage]}
  - {of: [light.lamp], one: [lampe], several: [lampes]}
  - {of: [fan], one: [ventilateur], several: [ventilateurs]}
  - {of: [switch], one: [interrupteur], several: [interrupteurs]}
  - {of: [switch.outlet], one: [prise], several: [prises]}
  - {of: [cover], one: [ouvrant], several: [ouvrants]}
  - {of: [cover.blind], one: [store], several: [stores]}
  - {of: [cover.curtain], one: [rideau], several: [rideaux]}
  - {of: [cover.shutter], one: [volet], several: [volets]}
  - {of: [cover.awning], one: [auvent, store banne], several: [auvents]}
  - {of: [cover.gate], one: [portail], several: [portails]}
  - {of: [cover.garage, binary_sensor.garage_door], one: [porte de garage], several: [portes de garage]}
  - {of: [cover.window, binary_sensor.window], one: [fenêtre], several: [fenêtres]}
  - {of: [cover.door, cover.garage, lock, binary_sensor.door, binary_sensor.garage_door], one: [porte], several: [portes]}
  - {of: [lock], one: [serrure, verrou], several: [serrures, verrous]}
  - {of: [valve], one: [vanne], several: [vannes]}
  - {of: [media_player], one: [lecteur], several: [lecteurs, musique]}
  - {of: [media_player.tv], one: [télé, télévision], several: [télés]}
  - {of: [media_player.speaker], one: [enceinte], several: [enceintes]}
  - {of: [climate], one: [thermostat, chauffage, clim, climatisation], several: [thermostats]}
  - {of: [humidifier], one: [humidificateur]}
  - {of: [vacuum], one: [aspirateur], several: [aspirateurs]}
  - {of: [lawn_mower], one: [tondeuse]}
  - {of: [scene], one: [scène]}
  - {of: [script], one: [script]}
  - {of: [button, input_button], one: [bouton]}

intents:
  HouseChange:
    data:
      - sentences: ["bascule[r] <house_thing>"]
        slots: {deed: toggle}
      - sentences: ["(arrête[r]|stoppe[r]) <house_thing>"]
        requires_context: {domain: [cover]}
        slots: {deed: stop}
      - sentences: ["{house_change:way} [un peu] (la lumière|les lumières|la luminosité) [<house_in>|(de|du) <house_thing>] [<house_by>]"]
        requires_context: {domain: [light]}
        slots: {deed: brightness}
      - sentences: ["{house_change:way} [un peu] <house_thermostat> [<house_by>]"]
        requires_context: {domain: [climate]}
        slots: {deed: temperature}
      - sentences: ["{house_change:way} (un peu <house_thing>|<house_thing> <house_by>)"]
        slots: {deed: level}
      - sentences: ["(règle|régler|mets|maintiens) <house_thermostat> entre {number:low} et {number:high} [degrés]"]
        requires_context: {domain: [climate]}
      - sentences: ["(mets|mettre|passe[r]) <house_thermostat> en [mode] {house_mode:mode}"]
        requires_context: {domain: [climate]}

expansion_rules:
  house_thing: "[le |la |les |l']{name}"
  house_in: "(dans|de|du|au) [le |la |les |l']{area}"
  house_by: "(de|d') {number:amount} [pour cent|%|degré[s]]"
  house_thermostat: "(<house_thing>|(le chauffage|la température|le thermostat) [<house_in>])"

lists:
  house_change:
    values: [{in: "(augmente[r]|monte[r])", out: 1}, {in: "(baisse[r]|diminue[r]|réduis)", out: -1}]
  house_mode:
    values: [{in: chauffage, out: heat}, {in: "(froid|climatisation)", out: cool}, {in: "auto[matique]", out: auto}, {in: déshumidification, out: dry}]
