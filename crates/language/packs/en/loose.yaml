# Free wording about the house. Each key is a list of marks, and each value has the phrases that
# carry them: `a | (b|c) [d]`. A phrase may stand under several keys, and the longest is taken.
# Write it as `spellings` in common.yaml would: "i am", not "I'm". Kinds and colours are in house.yaml.
# A word that is neither here nor in a name stops a request, unless it is in talk beside it.

words:
  # Of several bedrooms, "the bedroom" is the one with such a word in its name.
  main: [master, main, primary]
  # With one of `changing`, a light or a `color` and no value, the value is asked for.
  changing: [put some, give me some, turn the lighting to, turn the lights to, change, changed to, adjust, alter, modify, set, switch, make, different, another, new]
  color: [color, colors, colour, colours, hue of, shade of, tint]
  # How a thing stands now does not answer a question with one of these.
  beyond_a_state: [why, who, when, whose, since, how do, how does, how can, how long, how often, how old, how many, how much does, how much did, should, cost, costs,
    yesterday, last night, last week, last time, today, tonight, tomorrow, ever, safe, better, cheaper, what happens, what does, what kind, what make, what brand]
  # An order that opens with one of these and a comma is asked about, as is one to a person in Home Assistant.
  people: [mum, mom, mummy, mommy, dad, daddy, grandma, grandpa, granny, nana, kids, children, boys, girls, son, sam, alex, anna, ben, charlie, chris, dan, daniel, dave, david, ella, emily, emma, george, grace, hannah, harry, jack, james, jane, jess, joe, john, kate, laura, leo, liam, lily, lisa, lucy, maria, mark, mary, matt, mia, michael, mike, noah, oliver, olivia, paul, peter, sarah, sophie, steve, tom]

# For a request that nothing could read. With one of `words` and none of `unless`, the first of `requests` that the house can do is offered.
hints:
  - words: [coffee, espresso, cappuccino, latte, americano, mocha]
    unless: ["not", "no", "off", still on, left, stop, cancel, from, deliver, delivery, beans, filters, table, shop, pods, bag, list]
    requests: [turn on the coffee]
  - words: [hoover, hoovering, vacuum, vacuuming, roomba, sweep, dirty, dusty, cleaning]
    unless: ["not", "no", "off", stop, cancel, pause, dock, charge, back, bags, list, dishes, laundry, clothes, car, dry cleaning]
    requests: [start the vacuum]
  - words: [no light, no lights, no more light, no more lights, do not need the light, do not need the lights, do not want the lights on, done with the lights, darkness]
    requests: [turn off the lights]
  - words: [daylight in, sunlight in, sunshine in, sun in, the light in, some light in, the day in, morning in, some daylight, some sunlight, some sunshine, natural light, see outside, see out, see the view]
    unless: ["not", "no", "off", out of, too much, eyes, face, turn, switch, put, dim, block, keep, list]
    requests: [open the curtains in here, open the blinds in here]
  - words: [the sun out, the light out of, the daylight out, out the sun, out the light, out the daylight, block the sun, sun is in my eyes, sun in my eyes, sun is in my face, sun is blinding, glare, some privacy, can see in, some shade]
    unless: ["not", "no", open, turn, switch, list]
    requests: [close the curtains in here, close the blinds in here]

lexicon:

  # Verbs. `do` is a deed, `of` a setting, and `called` the thing meant if no other is named.
  # `weak` needs an object, `bound` needs a wish ("I want it locked"), and `leading` starts a clause.
  verb: >-
    turn | switch | put | set | make | change | adjust | bring | get | have | take | pop | flick | stick | bang | whack
    | chuck | throw | slap | click | snap | knock | bump | nudge | push | pull | wind | move | slide | go | do | dial |
    ease | tone | ramp | kick | notch | tweak | give | try | use | apply | load | select | pick | cue | swap | fade |
    tell | ask | let | shift | edge | inch | run | come | paint | do the honors | do the honours | bung | plonk | flip
    over | go with | let us go with | shove | fling | sling | wang | crank it to | take it to | settle (on|for) | aim
    for | go back to | set the (mood|scene) (with|for|to) | put (us|me|the house) (in|into) | (set the room up|get
    ready) for
  verb bound: >-
    turned | switched | put to | changed | adjusted | brought | pulled | rolled | powered | turning
    | switching | putting | making | changing | adjusting | bringing | getting | having | popping
    | flicking | bumping | pulling | knocking
  leading verb bound: setting
  leading verb: roll
  bound: left | been | got | gets | get left | keeping
  verb power: power | fire | boot | spin
  verb send: send | call the
  verb bound send: sending | sent
  verb do=turn_on: >-
    activate | enable | engage | energise | energize | (fire|start|boot|power) up | power on | wake up the | get the
    power on to | switch in
  verb bound do=turn_on: activated | enabled | activating | enabling | (firing|starting) up
  leading verb weak do=turn_on: charge [up]
  bound do=turn_on: lit | lit up | powered up | charging
  verb do=turn_on called=light: illuminate | let there be light
  leading verb do=turn_on called=light: light up | light the | light it up
  verb do=turn_off: >-
    deactivate | disable | disengage | kill | cut | douse | extinguish | shut off | shut down | power down | power off |
    shutdown | unplug | lose | ditch | (cut|kill) [the] power | snuff | nix | axe | get rid of | nuke | zap | (cut|kill)
    [the] power (to|on) | pull the plug on | knock out | stand down | no more of
  verb bound do=turn_off: deactivated | disabled | killed | killing | cutting | shutting (off|down) | disabling
  verb do=turn_off called=light: make (it|the room) [pitch] (dark|black) | (i|we) want it dark | black out | blackout
  verb do=toggle: toggle
  verb flips: hit | flip | get | do | work
  verb weak do=start: start | begin | launch | execute | trigger | initiate | kick off | commence | run
  bound weak do=start: >-
    do its thing | going | running | started | starting | blowing | spinning | cleaning | vacuuming | hoovering | mowing
  verb weak do=stop: stop | halt | end | cancel | quit | abort | enough of
  verb bound weak do=stop: stopped | stopping
  verb weak do=open: >-
    open | draw back | pull back | unshut | retract | extend | unroll | unfurl | roll out | throw open | fling open
  verb do=open share=0.5: crack | crack open
  verb bound do=open: opened | opening
  verb weak do=close: close | shut | draw
  # What is drawn `back` is opened.
  draws: draw | pull
  back: back
  verb do=close called=curtains: (pull|draw) the curtains (to|across|together)
  verb it do=close called=awning: (bring|roll|pull|wind|reel) (it|that|the awning) [back] in
  verb bound do=close: closing | shutting | drawing
  bound do=close: closed | drawn
  verb do=lock: lock | secure | bolt | relock | deadbolt the | latch | (throw|put) the (bolt|deadbolt|latch) on
  leading verb do=lock everywhere: lock up [the (house|place)] [for the night]
  verb bound do=lock: locked | locking | secured | bolted
  verb weak do=unlock: >-
    unlock | unbolt | unlatch | (undo|release) the lock (on|of) | (undo|release) the (deadbolt|bolt|latch) on
  verb bound do=unlock: unlocked | unlocking
  verb weak do=press: press | tap
  verb weak do=dock: dock | park | recall | return
  verb bound weak do=dock: docked | docking
  weak do=dock: >-
    home | [go|head|get] [back] (to|on|onto|in|into) [the|its|his|her] [charging]
    (dock|base|charger|station|base station|docking station) | [back] to (charge|recharge)
  verb weak do=clean: clean | vacuum | hoover | sweep | mop | clean up
  bound weak do=clean: cleaned | vacuumed | hoovered | swept | mopped
  verb do=clean: >-
    (start|begin|do) [the|some] (cleaning|vacuuming|hoovering) | (vacuum|hoover|mop|sweep|clean) the
    (floor|floors|carpet|carpets) | give the (floor|floors|carpet|carpets|place) a [quick|good]
    (hoover|vacuum|clean|sweep|mop|once over)
  verb do=stop called=vacuum: stop (cleaning|vacuuming|hoovering)
  verb do=pause called=vacuum: pause [the] (cleaning|vacuuming|hoovering)
  verb do=start called=mower: >-
    (mow|cut) the (lawn|grass) | start mowing [the (lawn|grass)] | [go and|start] (cut|cutting|mow|mowing|trim) the
    (lawn|grass) | start the mowing | give the (lawn|grass) a (cut|mow|trim)
  verb do=stop called=mower: stop mowing [the (lawn|grass)]
  verb do=turn_on called=coffee: >-
    (make|brew|start|get|have|fix|prepare|pour|start (making|brewing)) [me|us] [a|an|some|my|the|another] [cup of|pot of]
    [fresh|strong|hot|morning|black|nice|usual] (coffee|espresso|cappuccino|latte) [going|brewing|started|ready]
  verb wish do=turn_on called=coffee: >-
    ((i|we) (want|need|would like|would love|could use|could do with|fancy)|(can|could|may) (i|we) [please] (have|get)|give
    me|[it is] time for) [a|an|some|my|another] [cup of|pot of] [fresh|strong|hot|morning|black] (coffee|espresso|cappuccino|latte)
  verb do=turn_on called=sprinkler: >-
    water the (garden|lawn|grass|plants|flowers) | start watering | give the (garden|lawn|grass|plants|flowers) (some
    water|a drink|a water|a soak)
  verb do=turn_off called=sprinkler: stop watering [the (garden|lawn|grass|plants|flowers)]
  bound weak do=resume: playing
  verb do=turn_on called=kettle: boil the kettle | boil [some] water
  verb do=pause: "pause | stop playing | freeze"
  verb bound do=pause: paused | pausing
  do=pause: on (pause|hold)
  verb do=resume: >-
    resume | unpause | un pause | (continue|keep|carry on|resume|start) playing | (carry on|continue) with
  verb it do=resume: (it can|let it) (continue|carry on|resume|keep going|play)
  verb weak do=resume: play | continue | carry on | restart
  verb do=next: skip | skip (ahead|forward) | skip to [the] next | play the next
  leading verb do=next: play next
  weak do=next: next
  verb do=next media: >-
    skip to [the] next (podcast|episode|chapter) | (skip|change) (this|the) (song|track|tune) | not this (song|track)
    [skip it] | (another|a different|different) (song|track|tune)
  verb weak do=previous: go back [one|a] | skip back [one|a] | replay [the] last 
  leading verb do=previous: back (one|a)
  weak do=previous: previous
  verb do=previous: play [the] previous
  do=previous media: (last|previous) (song|track) | (song|track) before
  verb do=mute: mute | silence | hush | shush
  verb do=mute media: mute (the|these) (adverts|ads|commercials)
  verb bound do=mute: muted | muting
  do=mute: on (mute|silent)
  verb do=unmute: >-
    unmute | un mute | off mute | unsilence | (sound|volume|audio) back [on] | bring back the (sound|volume|audio)
  verb undo: undo | revert | reverse | (put|change|set|turn|switch) (it|that|them) back [(how|the way) (it was|they were)]
  verb wish undo it: (i|we) (need|want) (it|that) back
  mend verb: do something [about (it|that)] | fix (it|that) | sort (it|that) [out] | help

  # Particles and comparatives. `more` and `less` go on from the step before.
  on in: "on"
  on it: on it goes
  off them: off they go
  off theirs: off (out|up|down|over) there
  on theirs: on (out|up|down|over) there
  leading on: on with
  leading off: off with
  "off": "off"
  out: out
  up: >-
    up | upward | upwards | higher | stronger | plus | more high | harder | higher than that | (more|a bit more)
    (air|breeze|airflow) [from]
  down: >-
    down | downward | downwards | weaker | gentler | more low | (less) (air|breeze|airflow) [from] | [go] easy (on|with)
    | not [quite] (so|as|that) (high|strong|hard)
  more: more | some more | further | extra | additional | more than that | keep going | not enough
  more weak: another
  less: less | not (that|so|as) much | too (much|far) | fewer
  verb up: raise | increase | boost | lift | crank | pump | jack | hike | amp
  verb up weak: add
  verb bound up: raised | increased | boosted | raising | increasing | cranking | cranked
  leading verb up: up the
  verb up level=100: blast | max out | maximize | maximise
  verb down: >-
    lower | decrease | reduce | drop | lessen | cut (back|down) [on] | take away | subtract | calm | ease off | tone
    down | dial (back|down) | back off on
  verb bound down: lowered | decreased | reduced | dropped | lowering | decreasing | reducing | dropping
  verb down fully: minimize | minimise
  verb up of=brightness: brighten | lighten
  verb bound up of=brightness: brightened | brightening
  up of=brightness: brighter | lighter | less (dim|dark) | not (so|as|that) (dim|dark) | more bright
  verb down of=brightness: dim | darken | soften
  verb bound down of=brightness: dimmed | dimming | darkened
  down of=brightness: >-
    dimmer | darker | less (bright|harsh|intense) | not [quite] (so|as|that) bright | more dim | not [quite]
    (so|as|that) bright (with|on) | mellower | moodier
  up of=volume: louder | more loud
  down of=volume: >-
    quieter | softer | less loud | not [quite] (so|as|that) loud | more (quiet|quietly) | not [quite] (so|as|that) loud
    (with|on) | keep (it|the noise) down
  verb down of=volume: quieten | quiet down
  up of=speed: faster | quicker
  down of=speed: slower | not [quite] (so|as|that) fast with
  verb weak down of=speed: slow
  leading verb weak up of=speed: speed up
  up of=temperature: warmer | hotter | toastier | less cold | more warmth | some (warmth|heat)
  down of=temperature: cooler | colder | less (warm|hot)
  verb weak up of=heat_to: warm | heat
  verb up of=heat_to: (warm|heat) up
  verb down of=cool_to: cool down
  verb bound up of=heat_to: warmed | heated | warming
  verb weak down of=cool_to: cool | chill | cool off
  verb bound down of=cool_to: cooled

  # Settings, and a thermostat's modes.
  of=brightness: brightness | intensity | light level | luminosity
  of=volume: volume | sound | loudness
  of=speed: speed
  of=position: position
  of=temperature: temperature | temp | setpoint | set point | target temperature
  mode=heat: heat | heating | (heat|heating) mode
  mode=cool: cool | cooling | (cool|cooling) mode
  mode=auto: auto | automatic | (auto|automatic) mode
  mode=dry: dry mode
  mode=fan_only: fan only | fan mode

  # How far. A `share` is of the usual step, and a `level` is in percent.
  share=0.5: >-
    [a] [little|tiny|wee|teeny] bit | a little | little | slightly | a
    (tad|touch|smidge|smidgen|shade|hair|fraction|trifle) | somewhat | partly | partially | a (wee|tiny|small)
    (amount|touch) | a crack | a whisker | marginally | gently | a (scooch|skosh|smidgeon|nudge|tiny bit more|wee bit) |
    ever so slightly | partway | part way | not (all the way|completely|fully)
  share=1: a (notch|step|click|level)
  share=2: >-
    a lot | much | way | lots | loads | a good bit | quite a (bit|lot) | significantly | considerably | far | a
    (good|fair|whole) (deal|lot|amount) | a bunch | heaps | a ton
  level=100: >-
    full | max | maximum | highest | high | full (blast|power|whack|tilt) | flat out | to the top | as high as
    (possible|(it|they) (go|goes|can|can go|will go)) | as high as it ll go | full (speed|strength|throttle) | (the|its)
    (max|maximum|highest)
  level=100 of=brightness: >-
    brightest | [nice and|really|fully|super] bright | as bright as (possible|you can|(it|they)
    (go|goes|gets|get|can|can go|will go)) | full beam | as bright as (it|they) ll go
  level=100 of=volume: loudest | as loud as (possible|it (goes|can go|will go)) | as loud as it ll go
  level=100 of=speed: fastest | top speed | as fast as (possible|it (goes|can go|will go)) | as fast as it ll go
  down fully: right down
  up fully: right up
  level=85: most of the way
  level=75: three (quarters|fourths) [of the way]
  level=67: two thirds [of the way]
  level=50: "[a] half [power] | halfway | half way | medium | mid | middle | midway"
  level=33: (a|one) third [of the way]
  level=25: "[a|one] quarter [of the way] | [nice and] low"
  level=25 of=brightness: nice and dim | to dim
  level=1: as low as it ll go | min | minimum | lowest | as low as (possible|(it|they) (go|goes|can|can go|will go))
  level=1 of=speed: slowest | as slow as (possible|it (goes|can go|will go|ll go))
  level=1 of=brightness: dimmest | as dim as (possible|(it|they) (go|goes|get|gets|can go|will go))
  times=0.5: by half | in half | half as (bright|loud|fast|much)
  times=2: twice as (bright|loud|fast|much)
  verb times=0.5: halve
  verb times=2: double
  fully: >-
    all the way | fully | completely | totally | entirely | wide | the (whole|rest of the) way | altogether | all of the
    way | the full way
  number=0.5: half a
  by number=0.5: by half a
  and_a_half: and a half
  number=1: a
  number=1 a: another
  number=2: a couple [of] | couple [of]
  number=3: a few
  percent: percent | percentage points | points | pct
  degrees: "[degree|degrees] (celsius|centigrade|fahrenheit) | (degree|degrees) [c|f]"
  kelvin: kelvin | k
  notches: notch | notches | step | steps | clicks | levels
  to: somewhere around | to (about|around) | to | into | onto | till
  at: at | at (about|around)

  up to: up to
  by: by | by (about|around)
  from: from
  enough: >-
    (is|would be|will be|should be|sounds) (fine|enough|good|plenty|better|okay|great|perfect) | (will|should|would) do
  for in: for

  # Around nouns. `media` is what a player plays.
  media: >-
    music | song | track | tune | tunes | playback | audio | video | movie | film | show | media | what is playing |
    (whatever|what) (is|s) (playing|on now) | whatever is on
  overhead: ceiling | big | main | overhead
  verb do=pause media: (pause|stop) [the|this|my] podcast | hold the (music|film|movie|show)
  verb do=resume media: (resume|unpause|continue) [the|this|my] (podcast|playlist|album) | play from where (i|we) left [off]
  media a: some (music|tunes|songs)
  in: >-
    in | inside | of | over | above | near | next to | beside | behind | under | within | across | throughout | around |
    (that|which) (is|are) (over|above|in|by|near|next to)
  the: the | my | our | your | its
  # With no verb, what comes after it is wanted on.
  leading only the: (just|only|nothing but) the
  the theirs: his | her | their
  the it: this | that
  the them: these | those
  the them both: both | the two | both of [the]
  a: a | an
  all: >-
    all | every | each | everything | everyone | everybody | every single | it all | the lot | whole | entire | every
    last | absolutely (all|everything|every)
  all called=light: (whatever|whichever) lights (are|have been left) [still] on
  here: here | (this|the|my) room | in here | where i am | over here
  here filler: out here
  everywhere: >-
    [the|my|our|this] [whole|entire] (house|flat|apartment) | [the|my|our] (whole|entire) (home|place) | (at|in the|in my) home
    | (every|each) room | all [the] rooms | anywhere | indoors | (all|of) (my|our) house
  it: >-
    it | him | there | in there | (that|this) (thing|one) | things | (the|that|this) (damn|darn|bloody|stupid) thing | the
    thing
  them: them | they | em | that lot | the lot of them | (those|these) ones
  one: one | ones
  preset: mode | routine | preset | mood | vibe | vibes | setup | time
  other: other
  rest them: rest | others | remaining
  rest all: (everything|anything) else | everywhere else
  also: >-
    too | also | as well | same | the same | [the] same [thing] (again|with|for|goes for) | [the] same thing | likewise
    | ditto | plus | while you are at it | while (you are|you re) (there|about it) | (do|and) likewise
  onward wish: (what|how) about
  onward: now | then again
  onward instead: instead | rather
  again: again | back | once more | one more time
  clitic: s

  # Other words for a name. Each counts only if the house has the name, and has not the word itself.
  means=living_room: lounge | sitting room | front room | family room | living area | den | tv room
  means=lounge: living room | sitting room | front room
  means=family_room: living room | lounge | den | sitting room | tv room
  means=hall: hallway | corridor | entrance hall | entryway | entrance | foyer
  means=landing: upstairs (hall|hallway)
  means=foyer: entry | entryway | entrance | front hall
  means=entryway: entry | entrance | foyer | hall | front hall | mudroom
  means=hallway: hall | corridor | entrance hall | entryway | foyer
  means=office: study | home office
  means=study: office | home office
  means=ground_floor: downstairs
  means=upper_floor: upstairs
  means=first_floor: upstairs
  means=downstairs: ground floor
  means=upstairs: (upper|top) floor
  means=bathroom: loo | toilet | washroom | restroom
  means=garden: yard | backyard | back yard | back garden | outside | outdoors | outdoor | out back
  means=backyard: garden | yard | outside | outdoors | outdoor | out back
  means=outdoor: outside | outdoors | exterior
  means=outside: outdoor | outdoors | exterior
  means=utility: laundry [room]
  means=laundry: utility [room]
  means=nursery: (baby|babys|baby s) room
  means=ceiling: big | main | overhead
  means=main: big | overhead | ceiling
  means=overhead: big | main | ceiling
  means=spotlights: spots | spot lights | downlights
  means=downlights: spots | spotlights | recessed
  means=bedside: nightstand | night stand | bedside table
  means=floor: standing | standard
  means=machine: maker
  means=maker: machine
  means=veg: vegetable | veggie | veggies | vegetables
  means=vegetable: veg | veggie | veggies | vegetables
  means=fire: fireplace
  means=festoon: string | fairy
  means=floodlight: security light | flood light
  means=cabinet: counter | countertop | worktop | cupboard
  means=counter: countertop | worktop | under cabinet | cabinet
  means=vanity: mirror
  means=mirror: vanity
  means=cans: recessed
  means=pot: recessed
  means=bookcase: bookshelf | shelf | shelves
  means=bookshelf: bookcase | shelf | shelves
  means=console: xbox | playstation
  means=kettle: jug
  means=crock_pot: slow cooker | crockpot
  means=slow_cooker: crock pot | crockpot
  means=heated_blanket: electric blanket
  means=electric_blanket: heated blanket
  means=purifier: air (cleaner|filter)
  means=hot_tub: jacuzzi | spa | whirlpool
  means=heated_floor: floor (heating|heat) | underfloor heating
  means=sound_machine: white noise [machine] | noise machine
  means=white_noise: sound machine | noise machine
  means=coffee_machine: coffee (pot|maker) | espresso machine
  means=coffee_maker: coffee (pot|machine) | espresso machine | percolator
  means=extractor: exhaust | hood | vent
  means=towel: towel (rail|rack|radiator) | heated towel (rail|rack)
  means=fish_tank: aquarium
  means=aquarium: fish tank | tank
  means=water_heater: immersion [heater] | hot water
  means=immersion: water heater | hot water
  means=underfloor_heating: floor (heating|heat) | heated floor
  means=exhaust: extractor | vent
  means=hood: extractor | exhaust | vent | range hood | hob | range
  means=washing_machine: washer | wash | washing | laundry
  means=washer: washing machine | washing | laundry
  means=dryer: drier | tumble dryer
  means=christmas: xmas
  means=thermostat: heater | furnace | boiler | air | air con | a c | central heating | hvac | heat pump | climate | stat
  means=vacuum: robot | robovac | robo vac | vac | cleaner
  means=car: motor
  means=mower: robot mower | lawnmower
  means=speaker: wireless | sonos | hi fi | hifi | sound system | soundbar
  means=tv: tube | box | screen
  means=master_bedroom: (main|our) bedroom | master
  means=main_bedroom: (master|our) bedroom | master
  means=primary_bedroom: (master|main|our) bedroom | master
  means=master_bathroom: master bath | ensuite | en suite
  means=nightstand: bedside
  means=main_floor: downstairs
  means=bedroom: (master|main) bedroom
  means=guest: spare
  means=spare: guest
  means=kids: children | childrens | kid
  means=basement: cellar
  means=cellar: basement
  means=attic: loft
  means=loft: attic
  means=patio: deck | terrace
  means=deck: patio | terrace
  means=terrace: patio | deck
  means=stairs: staircase | stairway | stairwell
  means=sofa: couch | settee
  means=couch: sofa | settee
  means=closet: wardrobe
  means=fridge: refrigerator
  means=strip: led | leds | led strip
  means=string: fairy
  means=fairy: string | twinkle
  means=fireplace: fire
  means=front: main
  means=sprinkler: irrigation | hose
  means=irrigation: sprinkler | sprinklers | watering | watering system

  # Between clauses.
  join: >-
    and | then | and then | as well as | along with | plus | after that | together with | followed by | but also | and
    (also|finally|lastly) | [and] (once|when) that is done | [and] do not forget
  join except: but
  break: so | so that
  correct: >-
    no wait | i (mean|meant|said) | make that | (scratch|strike) that | or actually | or rather | no no | nope | oops |
    whoops | (not (that|this)|wrong) (one|light|lamp|room) | correction | never mind | on second (thought|thoughts) |
    forget (that|about that) | cancel that | ignore that | what am i (saying|on about|thinking) | my (mistake|bad) | i
    beg your pardon | hold that | belay that | (change|changed) of plan | in fact | no sorry | second thoughts | nah | i
    meant to say | that should be | i take that back | (wrong one|no) (i|we) wanted | hang about | better make (it|that)
  correct onward: i mean | i meant
  leading correct: rather | or better | better (yet|still) | or | pardon [me] | excuse me no
  correct not: "no"
  falter: um | uh | er | erm
  correct filler: actually | sorry | wait | hang on | hold on
  except: >-
    except [for] | apart from | aside from | other than | besides | excluding | with the exception of | bar | save for |
    but not | just not | and not | instead of | rather than | leaving out | minus the | only not | all bar | save | not
    including | not counting | with the exception | but skip | skipping | sparing | without touching | (that|which)
    (is|are) not | but do not (touch|change|include) | but do not (turn|switch) (off|on) | though not | although not |
    ignore | ignoring | and skip | leave out | but leave out | miss out
  except not: not
  keep: leave | keep | leaving | spare | (can|should|must) stay | stays | do not (touch|change)
  filler: >-
    alone | as (it is|they are|is) | though | hmm | oh | ah | ugh | brr | phew | hey | hi | hello | yo | okay | alright
    | all right | right | well | yes | yeah | yep | sure | great | good | nice | perfect | cool | fine | lovely | thanks
    | thank you | thanks a lot | thank you very much | cheers | ta | mate | buddy | dude | man | just | simply | quickly
    | quick | real quick | maybe | perhaps | possibly | really | even | still | already | currently | like | you know |
    kind of | sort of | approximately | roughly | only | some | a bit of | for (me|us) | right (now|away) | straight
    away | immediately | at once | asap | at the moment | for now | at all | for (the
    night|tonight|bed|bedtime|dinner|reading|the movie|the evening|the day|a change) | go ahead and | go on and | before
    i forget | by the way | if you (can|could|would|will|do not mind|please) | if possible | when you (get a
    (chance|sec|second|moment)|can) | if (it is|they are) [still] (on|open|unlocked|running|playing) | if (it is|they
    are) not [already] | if you have not already | (that|which) (is|are) [still] (on|open) | damn | darn | bloody |
    stupid | smart | color | colors | level | setting | area | be | over to | properly | antiphon | assistant | computer
    | alexa | jarvis | siri | google | love | darling | dear | pal | first | finally | first of all | lastly | [and] let
    [some|the|a bit of] [fresh] (light|sun|sunshine|daylight|air) in | let in (some|the) (light|sun|air) | for a
    (sec|moment|bit|while) | for [the|my|our|her|his|some|a] (guests|visitors|kids|children|baby|dog|cat|nap|reading|wor
    k|cooking|breakfast|lunch|dinner|party|film|game|call|meeting|bath|shower) | (when|whenever) you are ready | i
    changed my mind | of course | obviously | anyway | tell you what | you know what | i guess | i suppose | terribly |
    if (it is|that is) (not too much trouble|no trouble|okay|all right|alright) | sorry to (be a pain|bother you) [but]
    | do the needful and | quick smart | pronto | right this (second|minute) | this instant | by any chance | if you get
    a (chance|sec|second|moment) | (when|whenever) you have a (sec|second|moment|minute) | for a start | guys | honey |
    hon | babe | bro | sir | ah yes | um yeah | hey there | good (lad|boy|girl) | much appreciated | ok then | all
    righty | listen | aw | argh | eek | yikes | wow | gosh | god | jeez | oh my (god|gosh|goodness) | at last | for
    (real|good) | for the rest of the (night|day|evening) | about | around about | awfully | very | absolutely |
    basically | literally | honestly | seriously | than that | (would|will|could|can) (ya|ye) | y all | ya | yall | na |
    yaar | eh | innit | lah | pet | sweetie | folks | whoa | woah | ooh | oof | oi | shoot | dang | blimey | crikey |
    geez | ew | huh | mm | oh (dear|boy|man) | for (goodness|heavens|heaven s|gods|god s|pete s|petes) sake | for crying
    out loud | (a|one) (sec|second|moment) | for a (second|minute|mo|tick|spell) | behind (me|us|him|her|them|you) | how
    (it is|they are) | the way (it is|they are) | that (ll|will) do | give it a rest | [please] do one thing | what is
    it called | what do you call it | i do not know | i dunno | let us (say|see) | let me (see|think)
    | [just] (curious|wondering|checking) | out of (interest|curiosity) | specifically | thing | thingy | one last time | at this end | quick question | i wonder | actual | exactly |
    current | wise | thanks (so much|a bunch|a million|very much) | if you would be so kind | there is a (dear|love|good
    lad) | for (him|her|them) | at your convenience | as soon as (you can|possible) | hurry [up] | right quick | i think
    | i reckon | for (a|the) (start|time being|meantime|summer|winter|season) | all of a sudden | properly now | round |
    ow | ouch | yuck | can you (look|have a look) | take care of (it|that) | sort (it|that) out for me | if you
    like | if you (d|would) be so (good|kind) | or so | or thereabouts | give or take | ish | something like | somewhere
    (near|about) | glowing | shining | twinkling | i can not remember | i forget | not only

  leading filler: go on [then] | come on

  # The manner of a request. A `want` needs no verb: "I need some light".
  please: please | pls | plz | kindly
  wish: >-
    help (me|us) [to] | mind | you mind | any chance of | is it possible to | would it be possible to | are you able to | would you be (able
    to|so kind as to|a dear and|kind enough to) | (be a (dear|love|pal)|do (me|us) a (favor|favour)) [and] | why do not
    (you|we) | you (can|could|may|should) | shall we | (i|we) (want|need|would like|would love) (you to|to) | (i|we)
    wanna | [it is] time (to|for) | (it would|would) be (nice|great|good|lovely) (if you could|to) | feel free to | try
    to | go for | how about we | we should | i would appreciate it if you (could|would) | (could|can) do with |
    (can|could|would|will) (ya|y all|yall|you guys|u) | is [it] possible (to|you) | be (so|as) (kind|good) as to | be
    (kind|good) (enough|as) to | (i|we) (would like|want|need) that you | i would (appreciate|love|like) it if you | i
    would be (grateful|obliged) if you (could|would) | i would be grateful if you | (may|might) i (ask|trouble) you to |
    would you care to | how about you | you (wanna|want to) | you (can|may) go ahead and | go ahead | i (am asking|ask)
    you to | do you want to | is there any way to | any way to | please to | do not forget to | (can|could|may|might) i
    (trouble|bother|ask|get) you to
  wish please: >-
    (can|could|would|will) (you|we|someone|somebody) | (would|do) you mind | let us | would it be too much to ask [you]
    to | ([do you] think|[is there] any (chance|way)|i wonder if|i was (wondering if|hoping)|reckon) you
    (could|can|would) | i do not suppose you could
  wish modal: >-
    (should|must|needs to|need to|ought to|has to|have to|can|could) (be|go|come) | needs | need | could do with being | (can|should|could|must|need to) (both|all) (be|go|come)
  verb wish modal: wants (turning|switching|putting)
  leading wish: can | could | [(you|we) (had|would)] better | might as well | be sure to | i think (we|you) should
  leading wish want: want | [i am] gonna need | i am going to need | i think (i|we) need | shed some
  wish want modal: would be (nice|good|great|lovely)
  wish want: >-
    (i|we) (want|need|would like|would love|would prefer|could use|could do with|will have) | (can|could|may) (i|we)
    [please] (get|have) | (give|get) (me|us) | gimme | let us (have|get) | (how|what) about some | need some | any
    chance of some | (i|we) will (be wanting|be needing|need|want) | (i|we) would rather have | (i am|we are) wanting |
    (i|we) (fancy|should like|feel like|am in the mood for|would quite like|would really like|really need|just want|just
    need) | might (i|we) (have|get) | leave (me|us) | i am after | [i|we] would not (mind|say no to)
  ensure wish: >-
    (it would|would) be (nice|great|good|lovely) if | make sure [that] | ensure [that] | see [to it] that | (i|we)
    (want|would like|need) that the | see that the | be sure [that] the

  # Remarks. One may stand beside an order, unless it has a word under `block`.
  subject is it: it is | that is | this is | it is getting | it feels | it (was|has been|has got|has gotten)
  subject is them: they are
  leading subject chat: why (is|are) | who (left|turned|put|switched|opened)
  subject is: i am | we are | there (is|are) | (he|she) is | i feel | im | (he|she) s
  subject is chat governs: no more | no need for
  subject is governs: (i am|we are) [pretty|quite] sure
  subject is chat: >-
    (i am|we are) (leaving|off|out|home|back|done|toasty|beat|shattered|knackered) | that is
    (enough|plenty|better|us|me) | (nobody|no one) (is|s) (watching|using|listening|in there|there|home) | (i am|we are)
    (done|finished) with | not a fan of (this|that) [one|song|track] | (i|we) (hate|can not stand|am sick of)
    (this|that) (one|song|track|tune)
  subject: >-
    i | we | you | he | she | because | cause | cos | since | as (i|we|it) | while | to
    (let|save|keep|see|read|block|help|stop the) | i (think|guess|reckon) (i|we) | nobody
  is: is | are | (have|has) been left | was | were | feels | seems | is getting | are getting
  chat: >-
    (going|off|heading|heading up|going up) to (bed|sleep|work) | (heading|going|popping) out | leaving | heading off |
    off out | in bed | good (night|morning|evening) | goodnight | night night | morning | bye | goodbye | bedtime | late
    | asleep | sleeping | awake | tired | trying to (sleep|read|work|concentrate) | on (the phone|a call) | (watching|to
    watch) (a movie|a film|tv) | making (dinner|lunch|breakfast) | cooking | done [with] | finished [with] | raining |
    in my eyes | outside | (can not|can barely|can hardly) (see|hear|sleep|think) [anything|a thing|it] | stuffy |
    forgot | any more | anymore | running late | off to (work|school|bed|sleep) | time for bed | about to
    (eat|leave|start|go) | just (got|came) (in|home|back) | (getting|turning) in | calling it a (night|day) | nap time |
    wake up | rise and shine | headache | my eyes | glare | (too|so) (stuffy|muggy|humid|smoky|steamy|windy|sunny) | all
    done | no (one|body) (is|s) (there|in there|home) | (too|so) (fast|slow|early|strong|high|low) | clear | windy
    | in the way | ringing | starting | (baby|kids|kid) (is|are|s) (asleep|sleeping) | love this (one|song|track|tune) |
    natural light | hurt | hurts | done with | all (clean|clear|good|set|sorted|finished|dry) | looks like [it is going to] (rain|snow)
    | (bath|dinner|tea|story|bed|lunch|school|quiet) time | what (they are|he is|she is|he s|she s|anyone is) saying
  later: >-
    later | tonight | today | tomorrow | yesterday | soon | (in the|this) (morning|evening|afternoon) | at
    (night|sunset|sunrise|dusk|dawn|noon|midnight) | monday | tuesday | wednesday | thursday | friday | saturday |
    sunday | minute | minutes | hour | hours | seconds | am | pm | o clock | next (week|month|year|time) | weekend |
    weekdays | in a (bit|while|minute|sec|moment) | afterwards | eventually | daily
  modal: will | can | could | should | must | shall | may | who | did | does
  modal chat: watching
  subject chat: >-
    no one | (i|we) (do not|no longer) need | before (i|we|it|he|she|they|someone|somebody) | since (nobody|no one)
    (is|s)
  block: >-
    if | unless | when | whenever | until | once | after | whether | suppose | imagine | pretend | wish | would | might
    | always | usually | often | sometimes | say | says | said | saying | told | telling | asked | asking | shouted |
    wrote | write | spell | translate | means | called | named | phrase | word | words | lyrics | kidding | joking | sarcastic |
    remind | remember | note | text | message | email | timer | alarm | weather | know | why | how | wondering | making
    sure | helping | letting | seeing | hearing | still (need|want|using) | stay | forget it | going on |
    (this|that|the) (song|track) again | (would|do) you (like|want) | another way | (track|song|episode|chapter) number
    | one more like | (i|he|she|they|we) (go|goes) | (was|were) like | (he|she) (is|s) like | goes | yelled | yells |
    screamed | shouts | whispered | replied | reads | quote | line | sang | sings | tells | asks | in case | provided |
    assuming | as soon as | as long as | every (time|day|night|morning|evening) | each (time|day|night) | example |
    command | sentence | hypothetically | supposed to | psych | title | (mustn|needn|shan|daren|oughtn|mightn) t | do
    not (want|mean) that | do not think so | pretending | is a (song|joke|quote|game) | what (he|she|they) (want|wants)
    | under no | step (one|two|three) | (it all|everything|it) to (stop|end) | end it all | shoot back
  block subject: >-
    (alexa|siri|google|jarvis|antiphon|computer|assistant) (can|could|will|should)
    (turn|switch|dim|set|put|open|close|shut|lock|unlock|start|stop|change|make|play|pause)
  leading block: >-
    i see | (clean|vacuum|hoover) [up] your (room|bedroom) |
    (stop|quit) (turning|switching|putting|changing|dimming|opening|closing|shutting|locking|unlocking|lowering|raising)
    | (i|we|you) (should|could|must) have (turned|switched|put|opened|closed|shut|locked|unlocked|left|set|dimmed) | i
    meant to | play it (cool|safe|straight|down) | cool it | lock and load | open house | (pick up|throw out|take out)
    the | pick the | shut up | back off | get (up|down|out|lost) | (cut|knock) it (out|off) | (keep|make|set|give|take)
    it up | bring it on | take (it|that) back | (what is|give) up | move on | right on | get on with | lighten up | drop
    in | (put|take|get) (this|that) down | put down that | before | (call|phone|ring) (my|up|mum|mom|dad|grandma) | read | find | order | buy |
    sing | book | search | look up | calculate | define | explain
  # After one of these in talk with no pause, a verb is not for the house: "I saw the postman open the gate".
  governs: >-
    saw | see | seen | sees | watch | watched | watching | heard | hear | noticed | notice | made | makes | make | let |
    lets | had | help | helps | helped | think | thinks | thought | believe | reckon | guess | bet | hope | hoping |
    doubt | hate | hates | likes | loves | prefer | prefers | insist | suggest | recommend | expect | seems | swear |
    heard of | with | who | which | where | will | shall | must | should | gonna | wanna | gotta | you | rarely | seldom
    | normally | generally | hardly | barely | ever | mostly | constantly | automatically | accidentally | people | used
    to | dreamt | dreamed | glad | funny | weird | no one | nobody | why (is|are) | who
    (left|turned|put|switched|opened) | went | yelling | shouting | screaming | repeating | demand | demands | request |
    important | vital | essential | necessary | best | shame | pity | odd | strange | amazing | annoying | typical
  lacks=brightness: >-
    [too|so|very|pretty|quite|rather] (dark|gloomy) | (too|so|very|pretty|quite) dim | pitch (black|dark) | not bright
    enough | can not see | can (not|barely|hardly) see (a thing|anything) | [a] (bit|little) dim | not quite bright enough
  excess=brightness: (too|so|very) (bright|harsh) | blinding | too much light
  lacks=temperature measure=temperature: "[too|so|very|pretty|quite|rather] (cold|chilly|freezing|nippy|perishing|baltic) | not warm enough | too cool"
  excess=temperature measure=temperature: "[too|so|very|pretty|quite|rather] (hot|boiling|roasting|sweltering) | (too|so) warm"
  lacks=volume: (too|so|very) quiet | not loud enough
  excess=volume: "[too|so|very|pretty|quite|rather] (loud|noisy) | deafening | blaring"

  # Questions. A `state` is Home Assistant's, and a `measure` is a device class or a setting.
  asks: >-
    (did|have|had) (i|we|you|someone|somebody|anyone|anybody) [remember to|forget to] [leave] | did | does | has | do
    (i|we) [still] have | is there | are there | (tell me|let me know|check|see|find out|do you know|(i|we)
    (want|need|would like) to know|i wonder|confirm) (if|whether) | (check|double check|confirm) that | double check
    (if|whether) | tell me | do you know | (i|we) (want|need|would like) to know | any idea (if|whether) | (do|would)
    you happen to know (if|whether)
  asks status: check [on] | how (is|are) | what is (up|happening|going on) with
  asks which: what | which | show me | remind me what | tell me what
  leading asks which: list
  asks which any: who is
  asks how_many: how many
  any: any | anything | something | anyone | anybody | someone | somebody
  status: >-
    status | state | doing | up to | reading | say | saying | (on or off|off or on|open or (closed|shut)|closed or
    open|locked or unlocked) | or not | [at] what (percent|percentage|level|setting) | (in or out|out or in|up or down)
  goal verb to: set (to|at) | set (for|on)
  goal: target | setpoint | set point | set
  tag: is not it | are not they | (did|have) [not] (i|we) | right | correct | yeah | yes
  goal measure=temperature: target temperature
  state=on: on | (came|gone) on | lit | burning | on (out|up|down|over) there
  state=off: "off"
  state=open: open | opened | up | ajar | raised
  state=closed: closed | close | shut | down | drawn | lowered | get (closed|shut)
  state=locked: locked | lock | locked up | secure | secured | get locked
  state=unlocked: unlocked | unlock
  state=playing: playing | what is playing
  state=paused: paused
  state=running: running | going | working | spinning | cleaning | mowing | active | still out
  state=done: done | finished | finish | ready
  state=docked: docked
  state=home: home | at home | back home | in the house
  state=away: away
  state=low: low
  state=wet: wet | leaking
  state=unavailable: unavailable | offline
  asks measure=location: where
  measure=temperature: temperature | temp | warm | degrees
  asks measure=temperature: how (warm|hot|cold|cool|chilly|many degrees)
  measure=humidity: humidity | humid
  asks measure=humidity: how (humid|damp|dry|muggy)
  measure=brightness: brightness
  asks measure=brightness: how (bright|dim)
  measure=color: color
  measure=volume: volume
  asks measure=volume: how loud
  measure=speed: speed
  asks measure=speed: how fast
  measure=position: position
  asks measure=position: how (far|wide|much) (open|up|down|closed) | how (open|wide)
  measure=battery: battery | batteries | charge | battery (level|life|percentage)
  asks measure=battery: how (charged|much (charge|battery))
  asks measure=power: how much (power|electricity)
  asks measure=time_left: how (long|much longer|much time)
  filler bound: using
