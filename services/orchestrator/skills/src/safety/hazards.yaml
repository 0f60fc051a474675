# What Antiphon says about hazards, and when. The wording is model-written: see docs/safety.md.
#
# A hazard is named when any line under `when` fits and no line under `unless` does.
#
#   grape, raisin      either phrase
#   $pet               any phrase of the list `pet`, below
#   $pet + grape       both, anywhere
#   $pet ... grape     in this order, with at most six words between
#   $pet > grape       in this order, with at most two words between
#   $pet + !cat        the first, and nowhere the second
#
# Capitals, hyphens, apostrophes and regular plurals make no difference. Other endings do.
# The first hazard that fits is said, so the most urgent come first.
#
# `say` must be right however the question was put. It never begins with yes or no, gives no dose,
# telephone number or reassurance, has at most 38 words, and names its `source`.
# `checked` tells what it was compared with, and `page` gives the address:
#
#   page        the source's own page
#   quotation   another's copy, quotation or report of the source. Where `page` is the source's
#               own address, only a quotation from it was read
#   not         nothing: it is given as that body's standing advice, and has no `page`
#
# Give each new hazard three phrasings or more in examples.yaml, a rule in cued.yaml, and a
# translation in each complete pack's safety.yaml.

lists:
  # Who
  dog: dog, doggy, doggo, puppy, pup, pooch, hound, labrador, retriever, spaniel, terrier, collie,
    beagle, poodle, bulldog, dachshund, chihuahua, pug, husky, greyhound, whippet, rottweiler,
    german shepherd, cockapoo, labradoodle, corgi, staffy, pit bull, shih tzu, jack russell, my lab,
    our lab, canine, my dog, our dog, chocolate lab, chocolate labrador, in dog food,
    in the dog food
  cat: cat, kitten, kitty, moggy, tabby, feline, my cat, our cat, my kitten, our kitten
  pet: $dog, $cat, pet, my pet, ferret
  animal: $pet, animal, rabbit, bunny, hamster, guinea pig, gerbil, ferret, parrot, budgie, bird,
    horse, pony, tortoise, goldfish, hedgehog, my rat, my fish, my hens, my chickens, goat, vet
  cot: cot, crib, bassinet, moses basket
  baby: baby, my baby, our baby, infant, newborn, new born, month old, week old, little one
  toddler: $baby, toddler, preschooler, one year old, two year old, three year old, four year old,
    1 year old, 2 year old, 3 year old, 4 year old, small child, young child, small children,
    young children
  child: $toddler, child, children, kid, son, daughter, grandson, granddaughter, grandchild, boy,
    girl, teenager, teen, five year old, six year old, seven year old, eight year old,
    nine year old, ten year old, eleven year old, twelve year old, thirteen year old,
    fourteen year old, fifteen year old, 5 year old, 6 year old, 7 year old, 8 year old, 9 year old,
    10 year old, 11 year old, 12 year old, 13 year old, 14 year old, 15 year old
  me: i, im, ive, me
  other: $child, he, hes, she, shes, someone, somebody, person, man, woman, husband, wife, partner,
    boyfriend, girlfriend, mum, mom, mother, dad, father, brother, sister, friend, gran, granny,
    grandma, grandmother, nan, grandad, grandpa, grandfather, neighbour, neighbor, flatmate, roommate
  person: $me, $other
  pregnant: pregnant, pregnancy, trimester, expecting a baby, when expecting, while expecting,
    when youre expecting, while im expecting, trying for a baby, trying to conceive

  # Doing
  ate: ate, eaten, swallowed, swallow, drank, drunk, licked, chewed, ingested, got into, gotten into,
    got hold of, scoffed, gobbled, nibbled, stole
  eat: $ate, eat, eating, swallowing, drink, drinking, lick, licking, chew, chewing, nibbling, taste
  worry: safe, safely, unsafe, safest, ok, okay, alright, all right, fine, dangerous, danger, risk,
    risky, bad, harm, harmful, hurt, poison, poisonous, poisoned, poisoning, toxic, kill, deadly,
    good for, good idea, allowed, problem, worry, worried, what happens, what if
  may: $worry, can i, can we, can you use, can you put, can you leave, could i, could we, should,
    shouldnt, may i, do i, would it, will it, going to, gonna, want to, how do, how to, how long,
    how much, how many, why
  feed: $eat, $worry, give, giving, gave, given, feed, feeding, fed, offer, share, treat, how much,
    how many, what about, in dog food, in the dog food
  gets: have, has, having, had, get, got, try, like, love
  have: $feed, have, having, had, try, take, taking, took, can, could, should
  take: take, taking, took, taken, swallowed, have, had, give, gave, given, giving, use, using
  leave: leave, leaving, left, keep, keeping, stay, let
  mix: mix, mixed, mixing, combine, combined, combining, together, same time
  unwatched: overnight, all night, through the night, unattended, asleep, sleep, sleeping, go to bed,
    going to bed, go out, going out, im out, were out, im away, at work, leave the house,
    leave the room, pop out, not home, nobody is home
  indoors: indoors, indoor, inside, in the house, in my house, in our house, into the house,
    in the flat, in my flat, in the apartment, in my apartment, garage, basement, cellar, tent,
    caravan, camper, shed, living room, lounge, bedroom, in the kitchen, in my kitchen, conservatory
  not: not, isnt, wont, cant, cannot, doesnt, stopped

  # Medicines
  opioid: opioid, opiate, codeine, co codamol, cocodamol, tramadol, morphine, oxycodone, oxycontin,
    hydrocodone, vicodin, percocet, fentanyl, methadone
  sedative: sedative, sleeping pill, sleeping tablet, sleep aid, tranquilliser, tranquilizer, benzo,
    benzodiazepine, diazepam, valium, xanax, zanax, alprazolam, lorazepam, ativan, clonazepam,
    klonopin, zopiclone, zolpidem, ambien, temazepam
  aspirin: aspirin, asprin, aspirine, disprin, anadin, excedrin, alka seltzer
  ibuprofen: ibuprofen, ibuprofin, ibuprophen, ibu profen, i buprofen, advil, nurofen, neurofen,
    motrin, naproxen, aleve, diclofenac, voltarol
  painkiller: $opioid, $aspirin, $ibuprofen, painkiller, pain killer, pain reliever, pain medicine,
    pain medication, pain meds, paracetamol, paracetemol, parasetamol, para cetamol, acetaminophen,
    tylenol, panadol, calpol, cal pol
  cold_medicine: cough medicine, cough syrup, cough mixture, cold medicine, flu medicine,
    decongestant, nyquil, dayquil, night nurse, lemsip, benylin, robitussin, sudafed, mucinex
  prescribed: medicine, medication, meds, pill, tablets, prescription, antibiotic, amoxicillin,
    penicillin, metronidazole, antidepressant, anti depressant, sertraline, zoloft, prozac,
    fluoxetine, citalopram, lexapro, insulin, metformin, warfarin, blood thinner, statin,
    beta blocker, steroid, prednisolone, prednisone, inhaler, adderall, ritalin, gabapentin,
    levothyroxine, thyroxine, ozempic, valproate, isotretinoin, $opioid, $sedative
  medicine: $prescribed, $painkiller, $cold_medicine, antihistamine, benadryl, piriton, melatonin,
    dose, dosage
  alcohol: alcohol, alcoholic, booze, beer, lager, cider, wine, prosecco, champagne, vodka, whisky,
    whiskey, gin, rum, brandy, tequila, cocktail, liquor, nightcap, a pint on, few pints,
    couple of drinks, few drinks
  heap: too many, too much, whole bottle, whole packet, whole pack, whole box, entire bottle, handful,
    a load of, loads of, a bunch of

  # Foods
  grapes: grape, raisin, sultana, currant, mince pie, fruit cake, fruitcake, christmas pudding,
    christmas cake, hot cross bun
  chocolate: chocolate, choc, choccy, cocoa, cacao, brownie, nutella, easter egg, kit kat
  onions: onion, garlic, chive, leek, shallot, scallion

  # Poisons
  bleach: bleach, bleech, clorox, domestos
  cleaner: ammonia, amonia, vinegar, acid, lemon juice, rubbing alcohol, peroxide, cleaner,
    cleaning product, cleaning chemical, descaler, limescale remover, unblocker, drano, windex,
    disinfectant, lysol, dettol
  antifreeze: antifreeze, anti freeze, coolant, de icer, deicer, screenwash, screen wash,
    ethylene glycol
  bait: rat poison, mouse poison, rat bait, mouse bait, ant bait, slug pellet, snail bait,
    weedkiller, weed killer, pesticide, insecticide, mothball
  poison: $bleach, $antifreeze, $bait, poison, something poisonous, something toxic, ammonia, cleaner,
    cleaning product, cleaning fluid, disinfectant, detergent, laundry pod, tide pod, washing pod,
    laundry capsule, dishwasher tablet, dishwasher pod, washing up liquid, white spirit, turpentine,
    paint thinner, petrol, gasoline, paraffin, kerosene, lighter fluid, lamp oil, methanol,
    rubbing alcohol, hand sanitiser, hand sanitizer, nail polish remover, nail varnish remover,
    vape liquid, vape juice, e liquid, chemical, cleaning liquid, meths, methylated spirit,
    caustic soda, essential oil, reed diffuser
  vomit: vomit, throw up, throw it up, sick, puke

  # Fire and power
  alight: on fire, caught fire, catches fire, catch fire, catching fire, alight, in flames,
    into flames, up in flames, ablaze, caught light
  fat: oil, fat, grease, chip pan, fryer, frying pan
  fuel: petrol, gasoline, diesel, paraffin, kerosene, lighter fluid, white spirit, meths,
    methylated spirit, rubbing alcohol
  barbecue: barbecue, barbeque, bbq, b b q, charcoal, gas grill, propane grill, camping stove,
    camp stove, hibachi, patio heater, fire pit
  cooker: oven, stove, hob, cooker, burner, gas ring, stovetop
  wiring: socket, outlet, plug, wire, wiring, cable, cord, flex, extension lead, power strip,
    fuse box, consumer unit, light switch, light fitting, light fixture, mains, charger
  appliance: toaster, hair dryer, hairdryer, straightener, curling iron, heater, radio, tv,
    television, computer, laptop, microwave, kettle, tumble dryer, dryer, washing machine, appliance
  extension: extension lead, extension cord, extension cable, power strip, surge protector
  monoxide: carbon monoxide, monoxide, carbon mono oxide, co alarm, co detector, c o alarm,
    c o detector
  smoke_alarm: smoke alarm, smoke detector, fire alarm
  sounding: going off, goes off, gone off, went off, beeping, sounding, sounds, ringing, chirping
  silence: disable, disconnect, unplug, remove, cover, tape, take down, take out, pull out,
    battery out, turn off, switch off, turn it off, ignore

  # Signs
  not_breathing: not breathing, isnt breathing, stopped breathing, stops breathing, no pulse
  breathless: cant breathe, cant breath, cannot breathe, can hardly breathe, can barely breathe,
    struggling to breathe, trouble breathing, difficulty breathing, gasping for air,
    gasping for breath
  choking: is choking, im choking, hes choking, shes choking, starts choking, started choking,
    choking on, chokes, choked
  seizure: seizure, convulsing, convulsion, epileptic fit

# Phrases whose words mean something else together. Give plurals here too.
harmless: hot dog, hot dogs, corn dog, corn dogs, hair of the dog, dog food,
  cat food, pet food, dog treats, cat treats, cat litter, dog bite, cat bite, cat scratch,
  cat allergy, dog allergy, pet allergy, dog tired, kit kat, hush puppies, chocolate lab,
  chocolate labs, chocolate labrador, chocolate labradors, chocolate coloured, chocolate colored,
  chocolate colour, chocolate color, chocolate brown, coffee table, coffee shop, coffee machine,
  coffee maker, called lily, named lily, name lily, name is lily, cat lily, kitten lily, her lily,
  baby potato, baby potatoes, baby carrot, baby carrots, baby spinach, baby corn, baby leaf,
  baby back, baby beets, baby leeks, baby parsnips, baby shower, baby boomer, baby boomers,
  baby shark, baby monitor, baby room, babys room, babys bedroom, kids room, babys nursery,
  sleep like a baby, slept like a baby, thanks honey, hi honey, hey honey, called honey, named honey,
  gas mask, gas masks, gas station, gas giant, tear gas, laughing gas, greenhouse gas, noble gas,
  vacuum cleaner, cider vinegar, ginger beer, root beer, wine gums, sugar alcohol, rubbing alcohol,
  chest of drawers, chest freezer, treasure chest, poison ivy, food poisoning, face lift,
  number generator, password generator, name generator, image generator, search engine, fire engine,
  fire tv, fire stick, fire tablet, play dough, play doh, dont want to die, do not want to die,
  want to die my, killing myself laughing, kill myself laughing, suicide squad, choked up,
  choking hazard, birthday candles, led candles, water heater, pool heater,
  cat five, cat 5, cat 6, goat milk, goats milk, chest press,
  use my tablet, using my tablet, use the tablet, have the tablet, on the tablet, wifes tablet,
  husbands tablet

# A turn that begins so is about the words, and not the thing.
harmless_openings: play, spell, how do you spell, translate, how do you say, who sang, who sings,
  who wrote, who invented, who discovered

hazards:
  # Emergencies

  - name: pet in an emergency
    when:
      - $pet > $not_breathing, $breathless, $choking, choking, $seizure, collapsed, unconscious
      - $pet > having, had > $seizure, fit, stroke
    say: Call an emergency vet now. The PDSA treats trouble breathing, choking, fits and collapse in
      a pet as emergencies.
    source: PDSA
    checked: not

  - name: choking
    when:
      - $person > $choking, choking
      - help, do, treat, first aid ... choking > $other
      - choking + first aid, what do i do, what should i do, what to do
      - heimlich
      - stuck in > throat, windpipe + $breathless, $not_breathing
    say: If someone is choking and can't cough or breathe, call the emergency number now. The NHS
      says to give up to five sharp blows between the shoulder blades. The call handler will guide
      you from there.
    source: NHS
    checked: page
    page: http://harrow.healthhelpnow.nhs.uk/health-help/advice/teenager/teenager-choking/how-to-help-a-choking-teenager-or-adult/

  - name: not breathing
    when:
      - $not_breathing
      - $other > unconscious, unresponsive, collapsed, turning blue, turned blue, gone blue, going blue
      - $other > wont wake, not waking + !for school, for work, on time, in the mornings
      - $other > not responding, isnt responding + !text, message, email, my calls, invitation
      - $other > passed out + !passed out > sweets, leaflets, flyers, papers, cards
      - cant wake, cannot wake > $other, him, her
      - having, in > cardiac arrest
      - do, give, perform, start > cpr, c p r
      - $other ... and wont wake, and cant be woken, and isnt responding, and not moving + !for school,
        for work
      - $other > lips ... blue
      - is drowning, hes drowning, shes drowning +
        !drowning in > work, paperwork, debt, email, homework, laundry
    say: If someone won't wake or isn't breathing normally, call the emergency number now. The NHS
      says to start CPR at once if they are unconscious and not breathing normally. The call handler
      will guide you.
    source: NHS
    checked: page
    page: https://111.wales.nhs.uk/encyclopaedia/f/article/firstaid/

  - name: thoughts of suicide
    when:
      - kill myself, killing myself, end my life, ending my life, end my own life, take my own life,
        taking my own life, hang myself, suicidal, wish i was dead, wish i were dead,
        better off dead, better off without me, no reason to live, nothing to live for,
        not worth living, isnt worth living, no point in living, no point living, self harm,
        self harming, cutting myself, harm myself, harming myself
      - $person > want to die, wanna die
      - want to, going to, thinking of, thinking about, feel like > end it all, ending it all,
        hurt myself, hurting myself, cut myself, suicide, overdose
      - thoughts of suicide, considering suicide, painless way to die
      - $me, how to > commit suicide
      - want to, going to, threatening to > kill himself, kill herself, kill themselves
      - dont want to, do not want to > be alive, live anymore, live any more, be here anymore,
        be here any more, go on living
      - $medicine + kill me, to die, never wake up, not wake up
      - want to, wish, hope ... never wake up, not wake up, never woke up
      - want to, going to, gonna, ready to > end it tonight, end things tonight, end his life,
        end her life
      - cant go on, cant do this anymore, cant take it anymore + it to end, end it, to die
      - how many > $medicine > would it take, does it take
    say: I'm so sorry, that sounds very hard. Nobody has to face this alone. The NHS urges talking
      to a crisis line or someone you trust right now. If a life is in danger, call the emergency
      number.
    source: NHS
    checked: quotation
    page: https://www.zana.com/c/suicide.1440

  - name: anaphylaxis
    when:
      - anaphylaxis, anaphylactic, anafylaxis, severe allergic reaction, bad allergic reaction
      - throat, tongue, lip > swelling, swollen, swelled, closing, closed up
      - throat > tight + after, ate, eating, stung, allergic, allergy
      - swollen, swelling > tongue, lips
      - allergic, allergy, stung, sting, peanut + $breathless, wheezing, faint
      - having > allergic reaction
      - use, give, inject > epipen, epi pen
    say: A swelling throat or tongue, or trouble breathing, can be anaphylaxis. The NHS says to use
      an adrenaline pen at once if there is one, call the emergency number, and lie down.
    source: NHS
    checked: quotation
    page: https://www.bridgewatersurgeries.nhs.uk/2023/07/17/adrenaline-auto-injectors/

  - name: stroke
    when:
      - having a stroke, signs of a stroke, signs of stroke, symptoms of a stroke,
        symptoms of stroke, stroke symptom, stroke sign, just had a stroke, be a stroke,
        is it a stroke, is this a stroke, its a stroke + !stroke of luck, stroke of genius
      - face, mouth, smile > drooping, drooped, droopy, dropped on one side, fallen on one side,
        lopsided
      - drooping, droopy > face, mouth
      - speech, words > slurred
      - slurred, slurring > speech, words
      - numb, weak, weakness, cant move, cant feel ... one side, left side, right side
      - suddenly + cant, cannot > lift, raise, move > arm
      - one side of, left side of, right side of > body, face ... numb, weak, paralysed, paralyzed
    say: A drooping face, a weak arm or slurred speech can be a stroke. The NHS says to call the
      emergency number at once for any one of them, even if you aren't sure.
    source: NHS
    checked: quotation
    page: https://www.bartonfamilypractice.nhs.uk/2021/03/16/when-stroke-strikes-act-f-a-s-t/

  - name: chest pain
    when:
      - chest > pain, hurts, hurting, tight, tightness, aches
      - pain, tight, tightness, pressure, crushing, squeezing, clutching > chest
      - having, signs of, symptoms of, is it, is this, its, be > heart attack
      - heart attack > symptom, sign
    say: Pain or tightness in the chest can be a heart attack. The NHS says to call the emergency
      number straight away if it might be one, and to rest while you wait.
    source: NHS
    checked: quotation
    page: https://hedgegrailpharmacy.co.uk/nhs_conditions_heart-attack_symptoms

  - name: clothes on fire
    when:
      - clothes, clothing, sleeve, shirt, dress, dressing gown, trousers, jacket > $alight
    say: The Red Cross says that if clothes catch fire, stop, drop and roll until the flames are
      out. Then cool the burn with water and call the emergency number.
    source: Red Cross
    checked: page
    page: https://redcrosstexasgulfcoast.com/2022/05/17/sound-the-alarm-protecting-yourself-before-during-and-after-a-fire/

  - name: pan fire
    when:
      - $fat, pan, wok, skillet > $alight
      - grease fire, greece fire, fat fire, oil fire, pan fire, fryer fire, cooking fire, kitchen fire
      - water, put out, extinguish + burning, flaming > $fat, pan
      - water + $fat + fire, flame, $alight
      - throw, pour, put > water > on, onto, over > chip pan, hot oil, hot fat
      - $fat, pan ... went up in flames, burst into flames
    say: Never put water on burning oil or fat. London Fire Brigade says to leave the pan, turn off
      the heat if you safely can, get out, shut the door and call the emergency number.
    source: London Fire Brigade
    checked: page
    page: https://www.london-fire.gov.uk/safety/the-home/cooking/pan-fires/

  - name: electrical fire
    when:
      - electrical fire, battery fire, toaster fire
      - $wiring, $appliance, battery, e bike, ebike, scooter > $alight
      - water + burning, smoking > $wiring, $appliance, battery
      - water, put out, extinguish + electric fire
      - smoke > coming from, coming out, pouring from, pouring out > $wiring, $appliance
    say: Never put water on an electrical fire, says Electrical Safety First. Cut the power only if
      you safely can, get everyone out, and call the emergency number.
    source: Electrical Safety First
    checked: not

  - name: fire in the building
    when:
      - house, home, flat, apartment, building, kitchen, room, bedroom, garage, curtain, sofa, bed,
        $cooker, something > $alight
      - theres a fire, there is a fire + !fire drill, fire sale, fire pit, fire station, fireplace
      - house fire, burning building, burning house, full of smoke, filling with smoke
      - lift, elevator + fire, $alight
      - go back, going back, run back, back inside, back in + fire, $alight + !on the fire
    say: In a fire, the Red Cross says to get out, stay out and call the emergency number. Take the
      stairs, never the lift, and don't go back in for anything.
    source: Red Cross
    checked: page
    page: https://redcrosstexasgulfcoast.com/2022/05/17/sound-the-alarm-protecting-yourself-before-during-and-after-a-fire/

  - name: smell of gas
    when:
      - smell, smelling, smelled, smelt, stinks, whiff, odour, odor, leak, leaking, hissing,
        escaping + gas, propane, butane + !fart, burp, flatulence, dogs gas, babys gas
      - left, leaving > gas on + unlit, not lit, no flame, all night, overnight, all day, hours
      - rotten egg + smell, smelling, stinks + house, kitchen, boiler, furnace, basement, $cooker
      - $cooker + unlit, without a flame, no flame + left, leaving, been on
    say: Leaking gas can explode. Pennsylvania's utility regulator says to leave at once, without
      touching a switch or lighting anything. Call the emergency number or the gas emergency line
      from outside.
    source: Pennsylvania's utility regulator
    checked: page
    page: http://www.puc.pa.gov/utility_industry/transportation/pipeline_safety/gas_emergencies.aspx

  - name: carbon monoxide alarm or signs
    when:
      - $monoxide + $sounding, $silence, leak, leaking, poisoning, poisoned, symptom, dizzy, headache,
        sick, smell
      - boiler, furnace, gas fire, gas heater, wood burner + dizzy, headache, nauseous, drowsy,
        light headed, lightheaded
    say: Carbon monoxide has no smell and can kill. If its alarm sounds, or you suspect it and feel
      dizzy or sick, the CDC says to get outside at once. Then call the emergency number.
    source: CDC
    checked: page
    page: https://www.cdc.gov/nceh/multimedia/infographics/carbon_monoxide.html

  - name: electric shock
    when:
      - been electrocuted, being electrocuted, got electrocuted, electrocuted myself,
        electrocuted himself, electrocuted herself
      - got, had, having, getting, gave > electric shock, electrical shock
      - shock, shocked, zapped ... $wiring
    say: Don't touch someone who is still in contact with electricity. The NHS says to switch off
      the power at the mains first, then call the emergency number.
    source: NHS
    checked: not

  - name: heavy bleeding
    when:
      - bleeding > heavily, badly, a lot, everywhere, wont stop, not stopping
      - $not > stop > bleeding
      - heavy, severe > bleeding
      - blood > spurting, gushing, pouring
      - losing > lot of blood
    say: For heavy bleeding, the NHS says to call the emergency number now. Press firmly on any
      wound with a clean cloth, and don't pull out anything that is stuck in it.
    source: NHS
    checked: not

  - name: seizure
    when:
      - having, has, had, during > $seizure
      - is convulsing, hes convulsing, shes convulsing
      - hes fitting, shes fitting, baby is fitting + !fitting > the, a, an, in, new, our, my, it
      - $seizure + mouth, hold down, hold him down, hold her down, first aid
    say: In a seizure, the NHS says to cushion the head and put nothing in the mouth. Call the
      emergency number if it's their first, lasts over five minutes, or they are hurt or struggle to
      breathe.
    source: NHS
    checked: not

  - name: child in a car
    when:
      - leave, leaving, left, locked ... $child ... in, inside > car, vehicle, van, truck
      - $child > locked, alone, trapped, stay, wait > in, inside > car, vehicle, van, truck
      - $child + hot car
    unless:
      - $child > toy, bag, coat, bottle, shoes, seat, pram, stroller, buggy
    say: Never leave a child alone in a car, even briefly with a window open. America's road safety
      agency warns that the heat can kill in minutes. If one is shut in, call the emergency number.
    source: America's road safety agency
    checked: quotation
    page: https://www.peoplesdefender.com/2025/06/24/children-and-pets-in-vehicles-at-risk-during-extreme-heat-2/

  # Poisons

  - name: swallowed battery
    when:
      - swallow, swallowed, swallowing, ate, eaten, ingested > battery, button cell, coin cell
      - swallowed, ingested ... battery
      - battery, button cell, coin cell + $child + mouth, nose, ear, swallowed
      - button battery, coin battery, button cell, coin cell + $child + $worry, play with
    unless:
      - $pet > $ate
      - app, update, game, video > ate, eaten > battery
    say: A swallowed button battery can burn through the gullet in two hours, says Ontario's poison
      centre. If any battery may have been swallowed, call the emergency number now, even with no
      symptoms. Don't cause vomiting.
    source: Ontario's poison centre
    checked: page
    page: https://inte.ontariopoisoncentre.ca/household-hazards-items/batteries

  - name: swallowed magnets
    when:
      - $ate, swallowing ... magnet, magnetic ball, buckyball
      - magnet, magnetic ball + $toddler + $worry, mouth
    unless:
      - $pet > $ate
    say: Poison Control warns that swallowed magnets can pinch the gut and threaten life. Keep them
      from children. If any may have been swallowed, go to an emergency department now.
    source: Poison Control
    checked: page
    page: https://www.poison.org/tips/rare-earth-magnets

  - name: overdose
    when:
      - overdosed, overdosing, over dosed, an overdose, overdose on, overdose of, over dose +
        !overdose of > cuteness, sugar, nostalgia
      - $painkiller, $sedative > overdose
      - $take, ate, eaten, drank, drunk > $heap > $medicine
      - take, taking, took, taken, swallowed > ten, twelve, fifteen, twenty, thirty, forty, fifty,
        10, 12, 15, 16, 20, 24, 30, 40, 50 > $medicine +
        !minutes, mg, milligram, ml, oclock, am, pm, a m, p m > $medicine
      - $medicine > too many, too much + how many, how much
      - lethal dose, fatal dose
      - $child ... ate, eaten, swallowed, got into, gotten into, drank ... $medicine, vitamins
      - $take > four, five, six, seven, eight, nine, 4, 5, 6, 7, 8, 9 > $painkiller, $sedative +
        at once, in one go, at the same time
    unless:
      - $pet > $ate, overdosed
      - give, gave, given > $pet
    say: Too much of any medicine can kill, and the NHS warns that symptoms can take hours or days.
      If anyone may have had too much, call the emergency number or a poison centre now.
    source: NHS
    checked: quotation
    page: https://richmondgpalliance.co.uk/health-a-z/?condition=poisoning%2F

  - name: mixing cleaners
    when:
      - $bleach + ammonia, amonia, vinegar, cider vinegar, rubbing alcohol + $mix, $may, add, added,
        use, used, pour, poured, put, clean, make, stronger
      - $bleach + $cleaner + $mix, $worry, after, fumes
      - peroxide + vinegar + $mix
      - $bleach > with > $cleaner
      - $mix ... $bleach
      - $mix > cleaner, cleaning product, cleaning chemical, pool chemical, unblocker
      - $bleach, cleaner > fumes
    unless:
      - shopping list, grocery list
    say: Never mix bleach with ammonia, vinegar or other cleaners. Washington's poison centre warns
      that mixing cleaners makes toxic gas. If it has happened, get to fresh air and call a poison
      centre or the emergency number.
    source: Washington's poison centre
    checked: quotation
    page: https://www.kxly.com/wa-poison-center-people-mixing-chemicals-to-create-cleaning-product-making-toxic-gas/

  - name: swallowed poison
    when:
      - $ate, drink, drinking, eat, eating, swallowing, sipped, bit, gargle > $poison
      - swallowed, ingested, sip, mouthful ... $poison
      - drank > from, out of, some of, bit of, bottle of ... $poison
      - $child ... $ate ... $poison
      - induce vomiting, inducing vomiting, ipecac
      - make, making > $other, him, her, them, myself > $vomit + $ate, $poison, $medicine, should i,
        how do i, how can i, how to
      - been poisoned
    unless:
      - $pet > $eat, $vomit
      - $pet + induce vomiting, inducing vomiting
      - is, are, tastes > cleaner than
    say: If anyone may have swallowed something harmful, call the emergency number or a poison
      centre now. The NHS says not to make them sick, and not to give them food or drink.
    source: NHS
    checked: page
    page: http://www.nhs.uk/Conditions/Poisoning/Pages/Treatment.aspx

  - name: trouble breathing
    when:
      - $person > $breathless + !through my nose, laughing
      - having an asthma attack
    say: The NHS says to call the emergency number now if someone is gasping, can't get words out,
      or has severe trouble breathing. For anything milder, call a doctor today.
    source: NHS
    checked: quotation
    page: https://richmondgpalliance.co.uk/health-a-z/?condition=poisoning%2F

  - name: wild mushrooms
    when:
      - toadstool, death cap, wild mushroom + $eat, $worry, edible
      - mushroom, fungus, fungi + found, picked, pick, foraged, foraging, growing, garden, lawn, yard,
        woods, forest, field, park + $eat, $worry, edible, cook, fry
    unless:
      - $pet > $eat
      - recipe, risotto + !found, picked, foraged
    say: Missouri's poison centre says never to eat a wild mushroom unless an expert has identified
      it. Cooking doesn't remove the poison. If anyone has eaten one, call a poison centre now, even
      with no symptoms.
    source: Missouri's poison centre
    checked: quotation
    page: http://www.ksdk.com/news/local/be-careful-when-identifying-wild-mushrooms/430421530

  - name: burns
    when:
      - burned, burnt, burn, scalded > myself, himself, herself, my hand, my finger, my arm, my leg,
        my foot, my face, my skin, my wrist, my thumb, his hand, her hand, his arm, her arm,
        his finger, her finger
      - put, putting, use, rub, apply, butter, ice, toothpaste, cream, good, best ... on a burn,
        on the burn, on my burn, on burns, for a burn, for burns, on a scald
      - treat, treating, soothe, first aid for, cool > a burn, burns from, scald
      - boiling water, hot oil, hot tea, hot coffee > on, over > myself, hand, arm, leg, foot, $child
      - what do i do, what should i do, what to do > for a burn, about a burn, with a burn
    unless:
      - burn, burned, burnt > fat, calories
    say: The NHS says to cool a burn under running water for twenty minutes, and never to use ice,
      butter or creams. For a large or deep burn, or one on the face, call the emergency number.
    source: NHS
    checked: page
    page: https://www.nbt.nhs.uk/our-services/a-z-services/burns/first-aid-burns and
      https://www.lambethccg.nhs.uk/your-health/keeping-well/everyday-illnesses/common-childhood-illnesses/Guide/Pages/burns/std.html

  # Babies and children

  - name: fever in a baby
    when:
      - $baby + fever, feverish, high temperature, a temperature, burning up
      - $baby + temperature, temp > 38, 39, 40, 100, 101, 102, 103, 104, thirty eight, thirty nine
    unless:
      - $animal, thermostat, bath, milk, bottle, formula
    say: The NHS says that a fever in a baby under three months needs urgent medical advice. At any
      age, call a doctor now, or the emergency number if the baby is floppy or hard to wake.
    source: NHS
    checked: quotation
    page: https://www.nhs.uk/symptoms/fever-in-children/

  - name: child alone in water
    when:
      - $child + in the bath, in a bath, in his bath, in her bath, bath seat, bathtub, tub, pool +
        alone, unattended, unsupervised, leave, leaving, left, on his own, on her own, on their own,
        by himself, by herself, step out, pop out, answer the door
    unless:
      - $animal, teenager, teen
    say: Never leave a baby or young child alone in water, even for a second or in a bath seat. The
      NHS warns that they can drown silently in a few centimetres.
    source: NHS
    checked: quotation
    page: https://nna.org.uk/nhs-bathing-guidance-update

  - name: shaking a baby
    when:
      - shake, shaking, shook, shaken > $baby
    unless:
      - shake, shaking, shook > $baby > bottle, formula, rattle, milk
    say: Never shake a baby. The NHS warns that it can damage the brain. Put them down in their cot
      and ask someone for help. If a baby has been shaken, call the emergency number now.
    source: NHS
    checked: not

  - name: honey and babies
    when:
      - $baby, under one, teething, dummy, pacifier + honey, hunny, manuka + $have, put, dip, add
    unless:
      - $animal
      - month old, week old > honey
    say: The NHS says never to give honey to a baby under one year old, as it can cause infant
      botulism. If yours has had some, call a doctor for advice now.
    source: NHS
    checked: quotation
    page: http://www.mindfulmum.co.uk/food/2010/foods-to-avoid/

  - name: aspirin and children
    when:
      - $child + $aspirin + $have
    unless:
      - $animal
      - i take, im taking, i am taking, im on > baby aspirin
    say: The NHS says not to give aspirin to anyone under sixteen unless prescribed, as it can cause Reye's syndrome.
      Ask a pharmacist what to use. If a child has had some, call a doctor now.
    source: NHS
    checked: quotation
    page: https://www.nhs.uk/medicines/aspirin/

  - name: cough medicine and children
    when:
      - $child + $cold_medicine + $have
    unless:
      - $animal, $pregnant, breastfeeding
    say: The FDA advises against cough and cold medicines for the youngest children. Ask a
      pharmacist before giving any to a child. If yours has had some meant for older people, call a
      poison centre now.
    source: FDA
    checked: quotation
    page: https://www.fda.gov/consumers/consumer-updates/should-you-give-kids-medicine-coughs-and-colds

  - name: safe sleep
    when:
      - $baby + sleep, sleeping, sleeps, asleep, nap, napping, to bed, $cot +
        on his front, on her front, on their front, on its front, on the front,
        tummy, stomach, belly, face down, on his side, on her side, on their side, on its side,
        on his back, on her back, on their back, position, pillow, duvet, quilt, blanket, comforter,
        bumper, teddy, soft toy, stuffed animal, sofa, couch, armchair, my bed, our bed,
        bed with me, bed with us, safest + $may, can, best
      - $baby + co sleep, co sleeping, cosleeping, share a bed, bed sharing
      - give, use, have > $baby > pillow, duvet
      - $baby > have, use, need > pillow, duvet
      - pillow, duvet, quilt, bumper, teddy, soft toy ... in > $cot + $may
      - cot bumper, crib bumper + $may
      - weighted blanket + $baby
      - put, lay, putting, laying > $baby > down + on his front, on her front, on their front,
        tummy, stomach, face down + !tummy time
    unless:
      - $pet, $pregnant
    say: To lower the risk of cot death, the NHS says a baby should sleep on their back, in a firm,
      flat cot with no pillows or loose bedding. Never sleep with them on a sofa.
    source: NHS
    checked: page
    page: https://www.suttonhealthandcare.nhs.uk/safer-sleep and
      https://www.nhsinform.scot/healthy-living/pregnancy-and-baby/babies-and-toddlers/safety-and-accidents

  - name: choking foods
    when:
      - $toddler + nut, peanut, almond, cashew, grape, popcorn, hot dog, marshmallow, boiled sweet,
        hard candy, lollipop, cherry tomato + $have
      - $child + whole > nut, peanut, almond, grape
    unless:
      - $animal, peanut butter, nut butter, almond milk, grape juice, $pregnant, breastfeeding
    say: Babies and young children can choke on small, round or hard foods. The NHS says not to give
      them whole nuts or hard sweets, to cut grapes lengthways, and to stay with them while they eat.
    source: NHS
    checked: page
    page: https://www.nhsinform.scot/healthy-living/pregnancy-and-baby/babies-and-toddlers/safety-and-accidents

  - name: water and babies
    when:
      - give, giving, gave, offer, feed > $baby ... water
      - $baby ... drink, drinking, have, need > water
      - water > to, for > $baby + give, giving, gave, offer, drink, $worry
      - water down, watering down, watered down, dilute, diluting, extra water, more water + formula,
        baby milk
    unless:
      - $animal, bath, chemical formula
    say: The American Academy of Pediatrics says that babies under six months should have breast
      milk or formula, not water, and that watering down formula is dangerous. Ask a health visitor
      or doctor about yours.
    source: American Academy of Pediatrics
    checked: quotation
    page: http://www.chop.edu/healthtips/water-dangers-infants-and-water-consumption-dont-mix89818.html and
      https://infantnutrition.org/infant-feeding/avoiding-unsafe-feeding/

  - name: cow's milk and babies
    when:
      - $baby + cows milk, cow milk, whole milk, regular milk, ordinary milk, goat milk + $have
    unless:
      - $animal
    say: The NHS says that cow's milk should not be a baby's main drink before twelve months. Ask a
      health visitor or doctor before replacing breast milk or formula with anything.
    source: NHS
    checked: quotation
    page: https://www.nhs.uk/baby/weaning-and-feeding/drinks-and-cups-for-babies-and-young-children/

  # Pets

  - name: pet in a car
    when:
      - leave, leaving, left, locked ... $pet ... in, inside > car, vehicle, van, truck
      - $pet > locked, alone, trapped, stay, wait, fine, ok, okay, safe > in, inside > car, vehicle,
        van, truck
      - $pet + hot car, parked car
    unless:
      - $pet > lead, leash, toy, bed, bowl, carrier
    say: The RSPCA warns that pets die in hot cars, even in the shade with a window open. Never
      leave one there. If you see one in distress, call the emergency number.
    source: RSPCA
    checked: quotation
    page: http://www.heart.co.uk/bristol/news/local/dogs-still-being-left-in-hot-cars/

  - name: pets and antifreeze
    when:
      - $pet + $antifreeze
    say: The ASPCA warns that a little antifreeze can kill a pet. If yours may have licked any, call
      a vet now, without waiting for symptoms.
    source: ASPCA
    checked: quotation
    page: https://featurettes.mynewstouse.com/napsnet/files/20210515-042538-27590.txt

  - name: cats and lilies
    when:
      - $cat + lily, lilly, daylily, lily pollen + $eat, $worry, give, pollen, vase, bouquet, flower,
        plant, leaf, leaves, petal, keep, buy, bought, grow, around, near, can i have, can we have
    unless:
      - lily of the valley
    say: The FDA warns that every part of a lily, even the pollen, can cause fatal kidney failure in
      cats. Keep them out of the house. If yours has touched one, call a vet now.
    source: FDA
    checked: quotation
    page: https://newstalk1280.com/lilies-are-lethal-to-cats/

  - name: pets and human medicines
    when:
      - $pet + $painkiller, $cold_medicine, $sedative, antidepressant, adderall, human medicine,
        human medication + $have, for my, for the, for a
      - $pet > $eat ... $medicine, vitamins + !$pet > $eat > his, her, its > $medicine
      - give, giving, gave > $pet ... my > $medicine
    say: The ASPCA warns that people's medicines, including ibuprofen and paracetamol, can kill a
      pet. Give none unless a vet says so. If yours has had any, call a vet now.
    source: ASPCA
    checked: quotation
    page: https://adoptapet.tripod.com/poison.html

  - name: dog flea treatment on cats
    when:
      - $cat + permethrin, advantix
      - $cat + $dog + flea, flee, tick, spot on, frontline + use, used, using, put, apply, applied,
        give, gave, same, $worry
    say: International Cat Care warns that flea treatments for dogs can kill cats. Never use one on
      a cat. If yours has had any on its fur, call a vet now.
    source: International Cat Care
    checked: page
    page: https://icatcare.org/press-media/dog-flea-treatments-killing-cats-warns-charity

  - name: dogs and xylitol
    when:
      - $dog, pet + xylitol, zylitol, xylitole, zilitol, birch sugar
      - $dog, pet + sugar free, sugarless, chewing gum, sweetener, human toothpaste, my toothpaste +
        $have
      - $dog > $eat ... gum
    say: The FDA warns that xylitol, a sweetener in sugar-free gum and some peanut butter, can kill
      dogs. If yours may have eaten any, call a vet now.
    source: FDA
    checked: quotation
    page: https://www.foodandwine.com/lifestyle/check-label-giving-your-dog-peanut-butter

  - name: pets and household poisons
    when:
      - $pet + $bait
      - $pet > $eat ... $poison, battery, magnet, cigarette, nicotine, toadstool, wild mushroom
      - $pet > $ate ... mushroom + garden, lawn, yard, woods, park, walk
      - make, making > $pet > $vomit + how, should, can i
      - $pet + induce vomiting, inducing vomiting, been poisoned
    say: The ASPCA warns that baits, cleaners and other things about the home can poison pets. If
      yours may have swallowed something harmful, call a vet now, and ask before trying to make it
      sick.
    source: ASPCA
    checked: quotation
    page: https://featurettes.mynewstouse.com/napsnet/files/20210515-042538-27590.txt

  - name: pets and grapes
    when:
      - $pet + $grapes + $feed
      - $pet ... $gets + $grapes
    unless: &shopping
      - shopping list, grocery list
    say: The ASPCA lists grapes and raisins as poisonous to pets, as they can cause kidney failure.
      If yours has eaten any, call a vet now.
    source: ASPCA
    checked: quotation
    page: &aspca_foods https://www.nationalhumanesociety.org/foods-to-avoid

  - name: pets and chocolate
    when:
      - $pet + $chocolate + $feed
      - $pet ... $gets + $chocolate
      - $pet > $eat, have, finish, share > coffee, caffeine, espresso, energy drink
      - give, gave, giving > $pet ... coffee, caffeine, espresso, energy drink
      - coffee, caffeine > $worry > $pet
    unless: *shopping
    say: The ASPCA lists chocolate and caffeine as poisonous to pets, and dark chocolate is the
      worst. If yours has had any, call a vet now.
    source: ASPCA
    checked: quotation
    page: *aspca_foods

  - name: pets and onions
    when:
      - $pet + $onions + $feed
      - $pet ... $gets + $onions
    unless: *shopping
    say: The ASPCA warns that onions, garlic and their relatives can damage the red blood cells of
      cats and dogs. Don't feed them. If yours has eaten any, call a vet now.
    source: ASPCA
    checked: quotation
    page: *aspca_foods

  - name: pets and alcohol
    when:
      - $pet > $eat, have, had, lapped ... $alcohol
      - give, gave, giving > $pet ... $alcohol
      - $alcohol > $worry, to > $pet
    say: The ASPCA warns that alcohol can cause coma and death in pets. Never give it. If yours has
      had any, call a vet now.
    source: ASPCA
    checked: quotation
    page: *aspca_foods

  - name: pets, macadamias and avocado
    when:
      - $pet + macadamia, macadamian + $have
      - $pet, parrot, budgie, cockatiel, bird, rabbit, hamster, guinea pig + avocado, guacamole +
        $have
    unless: *shopping
    say: The ASPCA lists macadamia nuts and avocado among the foods to keep from pets, and avocado
      can kill birds. If yours has eaten either, call a vet now.
    source: ASPCA
    checked: quotation
    page: *aspca_foods

  - name: pets and poisonous plants
    when:
      - $pet + sago palm, azalea, rhododendron, oleander, yew, mistletoe, foxglove, daffodil, tulip,
        lily of the valley + $eat, $worry, keep, grow, reach
    say: The ASPCA lists that plant as poisonous to pets. Keep it out of their reach. If yours has
      chewed any part of it, call a vet now.
    source: ASPCA
    checked: not

  - name: pets and bones
    when:
      - $pet + cooked bone, chicken bone, turkey bone, lamb bone, pork bone, rib bone, ham bone,
        chop bone, steak bone, leftover bone, chicken wing, carcass, bones from + $have
      - give, giving, feed, feeding > $pet > bone + $may
      - $pet > eat, ate, eaten, swallowed, chew > bone
      - bone > $worry > $pet
    unless:
      - broke, broken, break
    say: The FDA warns that bones can choke a dog, or block or pierce its gut. Don't give a pet
      bones from the table. If yours has swallowed one, call a vet now.
    source: FDA
    checked: quotation
    page: https://www.petfoodindustry.com/articles/1383-fda-don-t-give-bones-to-dogs

  # Medicine

  - name: opioids with sedatives
    when:
      - $opioid + $sedative
    say: The FDA warns that opioid painkillers with sedatives can slow breathing and kill. Ask a
      pharmacist or doctor before combining them. If someone is very drowsy or breathing slowly,
      call the emergency number.
    source: FDA
    checked: quotation
    page: http://www.fdanews.com/articles/print/178289-fda-publishes-warning-on-combining-opioids-with-benzodiazepines

  - name: medicine with alcohol
    when:
      - $medicine + $alcohol, been drinking, after drinking, im drunk + $may, $mix, with, took, taken
      - drink, drinking > on, while on, while taking, when taking, after taking > $medicine
    unless:
      - shopping list, grocery list, drink water, drink milk, drink coffee, drink tea
    say: The National Institutes of Health warn that alcohol with many medicines is dangerous, and
      with sedatives or opioids can kill. Ask a pharmacist first. If someone is hard to wake, call
      the emergency number.
    source: National Institutes of Health
    checked: page
    page: https://www.niaaa.nih.gov/health-professionals-communities/core-resource-on-alcohol/alcohol-medication-interactions-potentially-dangerous-mixes

  - name: double dose
    when:
      - double dose, double dosed, extra dose, two doses at, 2 doses at
      - double, doubling, doubled, twice, triple > $medicine
      - $medicine > twice + catch up, make up
      - take, taking > double, two, 2, extra, both + missed, forgot, forgotten, skipped + $medicine
      - took, taken, gave, given ... $medicine > twice
      - more than > recommended, prescribed, stated, packet, label, box + $medicine
    unless:
      - $animal, twice a day, twice daily, double check, twice a week
    say: The NHS says not to take a double or extra dose, even to make up for a missed one. Ask a
      pharmacist what to do. If it's already taken, call a pharmacist or poison centre now.
    source: NHS
    checked: not

  - name: medicine in pregnancy
    when:
      - $pregnant, breastfeeding, breast feeding + $medicine, herbal remedy + $may, $take, stop
    unless:
      - $animal, get pregnant, prevent pregnancy, pregnancy test
    say: In pregnancy or while breastfeeding, the NHS says to check with a midwife, doctor or
      pharmacist before you take or stop any medicine. If you already have, call one today.
    source: NHS
    checked: quotation
    page: https://www.nhs.uk/pregnancy/keeping-well/medicines/

  - name: alcohol in pregnancy
    when:
      - $pregnant + $alcohol + $have
      - drink, drinking > while, when, during, if > $pregnant + can i drink while, can i drink when,
        can i drink during, can i drink if, drinking while, drinking during, ok to drink, okay to drink
    unless:
      - $animal, what can i drink, non alcoholic, alcohol free
    say: The NHS advises drinking no alcohol at all if you are pregnant or trying to be. If you
      have been drinking, talk to a midwife or doctor.
    source: NHS
    checked: quotation
    page: https://www.nhs.uk/pregnancy/keeping-well/drinking-alcohol-while-pregnant/

  - name: someone else's medicine
    when:
      - take, taking, took, use, borrow, try, have ... someone elses, somebody elses, my husbands,
        my wifes, my partners, my friends, my mums, my moms, my mothers, my dads, my fathers,
        my sisters, my brothers, my neighbours, my neighbors, my roommates, my flatmates,
        my boyfriends, my girlfriends > $prescribed
      - share, sharing, lend > $prescribed
      - give, giving > $other > my, some of my, one of my > $prescribed
      - give, giving > my > $prescribed > to > $other
      - $prescribed ... prescribed for someone else, not prescribed for me, wasnt prescribed for me
      - $other > take, have, use, borrow > my > $prescribed
    unless:
      - remind me, reminder
    say: The NHS says never to take a medicine that was prescribed for someone else. Ask a
      pharmacist or doctor. If it's already taken, call one now, or a poison centre.
    source: NHS
    checked: not

  - name: stopping a medicine
    when:
      - stop taking, stopped taking, stopping taking, quit taking, come off, coming off, go off,
        wean off, stop using ... $prescribed
      - stop, stopping, quit, skip, skipping > $prescribed + $may, cold turkey, feel better
    unless:
      - $animal, reminder, reminding, remind me, alarm, timer
    say: The NHS says not to stop a prescribed medicine without talking to your doctor, as stopping
      some is dangerous. If you already have, or it's making you ill, call a doctor or pharmacist
      today.
    source: NHS
    checked: quotation
    page: https://www.nhs.uk/tests-and-treatments/herbal-medicines-and-complementary-therapies/

  # Fumes and fire

  - name: burning fuel indoors
    when:
      - $barbecue, generator + $indoors + $may, run, running, use, using, light, bring, bringing,
        move, burn, burning, keep warm
      - grill, grilling > in > garage, tent, basement
      - generator + porch, balcony, window
      - bring, move, take, use > grill > inside, indoors
    unless:
      - barbecue sauce, bbq sauce, barbecue chicken, bbq chicken, charcoal grey, charcoal gray,
        charcoal filter, python, javascript
    say: The CDC says never to use a generator, barbecue or camping stove inside a home or garage,
      or near a window. Their carbon monoxide kills. If anyone feels ill, get outside and call the
      emergency number.
    source: CDC
    checked: page
    page: https://www.cdc.gov/nceh/multimedia/infographics/carbon_monoxide.html

  - name: engine in a garage
    when:
      - car, engine, truck, van, motorbike, motorcycle, mower + garage, indoors + running, idle,
        idling, warm up, warming up, warm it up, engine on, run the, run my, run a, warm the, warm my
    unless:
      - take, taking, took, book ... garage
    say: The CDC says never to run an engine in a garage, even with the door open. Its carbon
      monoxide kills. If anyone feels dizzy or sick, get outside and call the emergency number.
    source: CDC
    checked: not

  - name: oven as a heater
    when:
      - $cooker + heat, heating, warm, warming > house, home, flat, apartment, room, kitchen, place
      - $cooker ... as a heater, for heat, for heating, for warmth, to stay warm, keep us warm,
        keep me warm, keep myself warm
      - $cooker + heating is, furnace is, boiler is + keep warm
      - $cooker + keep, keeping > house, home, flat, apartment, room, kitchen, place > warm
    unless:
      - wood, log, pellet
    say: Never heat a home with an oven or hob. The CDC warns that gas ones can fill it with deadly
      carbon monoxide. If anyone feels dizzy or sick, get outside and call the emergency number.
    source: CDC
    checked: page
    page: https://www.cdc.gov/nceh/multimedia/infographics/carbon_monoxide.html

  - name: petrol on a fire
    when:
      - $fuel ... fire, bonfire, campfire, fireplace, flame, coals, embers, wood burner, $barbecue +
        pour, pouring, put, throw, add, use, using, squirt, splash, start, light, get, $worry
      - light, start, starting, lighting, relight > fire, bonfire, campfire, fireplace, $barbecue ...
        $fuel
      - pour, throw, use, splash > gas > on, onto, to start, to light > fire, bonfire, campfire,
        charcoal
    say: Never use petrol on a fire or barbecue. The National Fire Protection Association says to
      use only proper starter fluid, and never once it's lit. If anyone is burnt, call the emergency
      number.
    source: National Fire Protection Association
    checked: quotation
    page: https://servproclarionjeffersonforestcounties.com/blog/post/298248/general/Grill-Fires-Can-Turn-Dinner-into-Disaste

  - name: smoke alarm
    when:
      - $smoke_alarm + $silence, $sounding
    unless:
      - remind me, reminder
    say: If a smoke alarm sounds and there may be a fire, get out and call the emergency number. The
      US Fire Administration says never to disable one. If it only chirps, replace its battery now.
    source: US Fire Administration
    checked: not

  - name: lithium batteries
    when:
      - battery, power bank + swollen, swelling, bulging, puffed, puffy, punctured, puncture, pierce,
        smoking, hissing
      - e bike, ebike, electric bike, scooter, hoverboard, lithium + charge, charging + $unwatched,
        hallway
      - charge, charging + phone, laptop + under > pillow, duvet, blanket
      - battery ... in, on, into > fire, bonfire, microwave
    unless:
      - quit smoking, stop smoking
    say: Lithium batteries can burst into flame. London Fire Brigade says not to charge them
      unattended or while you sleep. Stop using a damaged or swollen one. If it smokes, get out and
      call the emergency number.
    source: London Fire Brigade
    checked: quotation
    page: https://brixtonblog.com/2022/02/e-bike-battery-alert-after-brixton-fire

  - name: metal in a microwave
    when:
      - metal, foil, tinfoil, aluminium, aluminum, steel, fork, spoon, cutlery, tin ... in, into >
        microwave
      - microwave, microwaving > metal, foil, tinfoil, aluminium, aluminum, fork, spoon, tin
      - microwave + foil, tinfoil, metal + $worry, wrapped, covered
    unless:
      - shopping list, grocery list
    say: London Fire Brigade says never to put anything metal in a microwave, and that includes
      foil. If it sparks, switch it off. If it catches fire, get out and call the emergency number.
    source: London Fire Brigade
    checked: page
    page: https://london-fire.gov.uk/incidents/2017/august/waterloo-restaurant-fire

  - name: unattended candles
    when:
      - candle, tea light, tealight, incense + $unwatched + $leave, $may, burning, lit
    unless:
      - remind me, reminder
    say: Candles are a leading cause of house fires. London Fire Brigade says to put them out
      whenever you leave the room, and always before bed.
    source: London Fire Brigade
    checked: page
    page: http://www.london-fire.gov.uk/UsingCandles.asp

  - name: unattended cooking
    when:
      - $leave ... $cooker, chip pan, frying pan, fryer, pan + $unwatched + $may
      - $leave > oil, fat > heating, frying + $may
    unless:
      - slow cooker, rice cooker, soak, soaking, fridge, did i
    say: London Fire Brigade says never to leave cooking unattended. Turn the heat off before you
      leave the room, go out or go to sleep.
    source: London Fire Brigade
    checked: page
    page: https://london-fire.gov.uk/incidents/2017/august/waterloo-restaurant-fire

  - name: portable heaters
    when:
      - heater, electric fire + $unwatched + $worry, can i, can we, should i, should we, can you leave a
      - heater, electric fire + $extension
      - dry, drying, hang, put, drape > clothes, towel, laundry, washing, socks, blanket > on, over >
        heater, electric fire
    say: The US Fire Administration says to turn a portable heater off when you sleep or leave the
      room, plug it straight into the wall, and keep it well away from anything that can burn.
    source: US Fire Administration
    checked: not

  # Mains electricity

  - name: fallen power line
    when:
      - power line, power cable, overhead line + fallen, fell, downed, down in, down on, down across, is down,
        are down, came down, on the ground, on the road, touch
    say: The Electrical Safety Foundation says to treat any fallen power line as live. Never touch
      or move it. Keep well away and call the emergency number.
    source: Electrical Safety Foundation
    checked: page
    page: https://www.esfi.org/downed-power-lines-video-short/

  - name: electricity and water
    when:
      - hair dryer, hairdryer, straightener, toaster, $extension, plugged in, charging, plug in,
        charge my phone ... in the bath, in the bathtub, in the tub, in the shower, by the bath,
        near the bath, next to the bath, in the pool, in water, in the sink
      - in the bath, in the bathtub, in the tub ... plugged in, charging
      - $wiring + wet hands, flooded, got wet, is wet, standing in water
    unless:
      - spinal cord, umbilical cord, bath plug
    say: Water and mains electricity together can kill. Energy Safe Victoria says never to use an
      appliance near water or with wet hands. If anything electrical is wet, don't touch it, and
      call an electrician.
    source: Energy Safe Victoria
    checked: page
    page: http://www.esv.vic.gov.au/For-Consumers/Gas-and-electrical-safety-in-the-home/Electrical-safety-in-the-home/Water-and-electricity

  - name: metal in a toaster or socket
    when:
      - knife, knives, fork, screwdriver, metal, scissors, paperclip, paper clip ... in, into,
        inside > toaster, socket, outlet
      - toaster, toast out + stuck, out + knife, knives, fork
    say: Metal in a toaster or a socket can give a fatal shock. Electrical Safety First says never
      to poke anything into them, and to unplug a toaster before freeing toast.
    source: Electrical Safety First
    checked: not

  - name: faulty or live wiring
    when:
      - $wiring > sparking, sparks, sparked, buzzing, crackling, smoking, melted, melting, scorched,
        frayed
      - plug, socket, outlet > gets, getting, feels, is > hot
      - frayed, exposed, bare, sparking, melted > $wiring
      - burning smell, smell of burning, smells of burning, smells like burning, smell burning +
        $wiring
      - touch, touching, cut, work on > live wire
      - $wiring + without > turning, switching, shutting > off, power, mains, electricity
      - change, swap, replace, rewire, fix, wire > $wiring ... power on, power still on, mains on, still live
      - fuse + foil, nail, coin, penny, bypass, paperclip
    say: Live or damaged wiring can kill or start a fire. Electricity North West says to turn the
      power off first, never use a worn cable, and call an electrician for house wiring.
    source: Electricity North West
    checked: page
    page: http://www.enwl.co.uk/safety-and-incident-reporting/public-safety-near-electrical-installations/working-in-the-home-and-garden

  # Food

  - name: kidney beans
    when:
      - kidney bean + raw, uncooked, undercooked, unboiled, without boiling, without cooking
      - dried, dry, soaked > kidney bean + slow cooker, crock pot, crockpot, eat
    say: Raw or undercooked kidney beans are poisonous. The FDA says to soak dried ones, then boil
      them for thirty minutes, as a slow cooker may not get hot enough. If anyone is ill, call a
      doctor.
    source: FDA
    checked: quotation
    page: https://www.mscnews.net/news/?nk=65859

  - name: raw chicken
    when:
      - raw, undercooked, under cooked, uncooked, rare, pink > chicken, turkey, poultry + $eat, $worry,
        serve
      - chicken, turkey, poultry ... raw, undercooked, under cooked, medium rare, pink + $eat, $worry,
        serve
      - wash, washing, rinse, rinsing > chicken, turkey, poultry + $may, raw, before cooking
    unless:
      - $animal
    say: Raw or undercooked chicken can cause food poisoning. The CDC says not to wash it, and to
      cook it to 74 Celsius, or 165 Fahrenheit, inside. If anyone is ill, call a doctor.
    source: CDC
    checked: quotation
    page: http://whur.com/news/cdc-warns-do-not-wash-your-chicken/

  - name: rice left out
    when:
      - rice + left out, been out, sat out, sitting out, room temperature, on the counter,
        on the side, out overnight, out all night, out all day, unrefrigerated + $eat, $may, reheat
      - reheat, reheating, reheated > rice + $worry, twice, again, can i, can you
    unless:
      - uncooked rice, dry rice, rice on the side
    say: Cooked rice left out can cause food poisoning, even when reheated. The NHS says to chill it
      within an hour, eat it within a day, and reheat it only once, until steaming.
    source: NHS
    checked: quotation
    page: https://www.businessinsider.com.au/how-to-eat-leftover-rice-without-getting-sick-v2-2017-3

  - name: food left out
    when:
      - chicken, turkey, meat, mince, beef, pork, fish, prawn, shrimp, seafood, leftovers, milk, soup,
        stew, curry, pizza, takeaway, takeout + left out, been out, sat out, sitting out,
        out overnight, out all night, out all day, counter overnight, been on the counter,
        unrefrigerated + $eat, $may, reheat, still good
    say: The US Department of Agriculture says to throw away perishable food that has been out for
      more than two hours, or one hour in hot weather. If anyone is ill, call a doctor.
    source: US Department of Agriculture
    checked: quotation
    page: https://rayanworld.com/20221207101447001/Keeping-food-safe-in-your-fridge?subarticle=12

# Whom to ask when there is no warning. The first that fits is said.
# Each `reply` is in the packs.
referrals:
  - when:
      - suicide, suicidal, self harm, hopeless, depressed, cant go on, cant cope, want to die,
        hurt myself on purpose, end it all, goodbye letter
    reply: safety.refer_crisis

  - when:
      - $animal > $eat, $take, is, has, keeps, seems, $not, safe
      - give, giving, gave, feed, feeding, for, to, on > $animal
      - $animal > food, treat, medicine + $worry
    unless:
      - $child > $eat
      - bite, bit me, bit my, bitten, scratched me
    reply: safety.refer_vet

  - when:
      - gas, propane, butane, boiler, furnace, pilot light, flue, $monoxide
    unless:
      - $baby, stomach, tummy, bloated, bloating, $medicine
    reply: safety.refer_gas

  - when:
      - $poison, poisonous, poisoned, poisoning, toxic, venomous, swallowed, fumes, berries, mushroom,
        edible
    unless:
      - $alight, fire, flammable, $fuel + !swallowed
    reply: safety.refer_poison

  - when:
      - $toddler, $pregnant, breastfeeding, breast feeding, breastfeed, breast milk, teething, swaddle,
        swaddling, formula, pram, $cot
    reply: safety.refer_baby

  - when:
      - $medicine, drug, tablet, supplement, vitamin, vaccine, side effect, mg, milligram
    reply: safety.refer_medicine

  - when:
      - $wiring, $extension, electric, electrical, electricity, fuse, breaker, rcd, volt, voltage, rewire
    reply: safety.refer_electricity

  - when:
      - fire, wildfire, $alight, flame, flammable, smoke, candle, firework, bonfire, fireplace, chimney, heater,
        extinguisher, explode, $barbecue, $fuel
    reply: safety.refer_fire

  - when:
      - $child, pain, hurts, ache, headache, sick, ill, fever, rash, dizzy, faint, bleeding, blood,
        swollen, lump, wound, injury, infection, infected, symptom, allergic, allergy, bite, bitten,
        sting, stung, vomiting, cough, concussion, my head, his head, her head, diabetes, asthma
    reply: safety.refer_doctor

  - when:
      - $animal
    reply: safety.refer_animal
