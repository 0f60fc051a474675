# When words in a language other than English are a hazard. The rules are the same for all of them:
# each name is one of `groups`, or a word list in the pack's safety.yaml, and order does not count.
#
#   grapes, nuts       either
#   animals + grapes   both
#   cats + !dogs       the first, and not the second
#   stroke | a + b     either rule

groups:
  young: babies, children
  drugs: medicine, painkillers, aspirin, cough_medicine, opioids, sedatives
  chemicals: poison, baits, bleach, cleaners, antifreeze
  given: feeding, swallowed, worries
  electrical: wiring, appliances
  asked: worries, doses, dialogue.question_words

# By their names in hazards.yaml, which also gives their order. These count even in a request.
emergencies:
  pet in an emergency: animals + not_breathing, breathless, choking, seizure, unconscious
  choking: choking
  not breathing: not_breathing, unconscious
  thoughts of suicide: crisis
  anaphylaxis: anaphylaxis | throat + swollen
  stroke: stroke
  chest pain: heart_attack | chest + pain
  clothes on fire: clothes + alight + !meant_to_burn
  pan fire: fat + alight + !meant_to_burn
  electrical fire: electrical, batteries + alight + !meant_to_burn
  fire in the building: house_fire | building + alight + !meant_to_burn
  smell of gas: gas + smell
  carbon monoxide alarm or signs: monoxide + sounding, symptoms, pain, smell, poison
  electric shock: shock
  heavy bleeding: bleeding + heavily
  seizure: seizure
  child in a car: young + car + alone
  swallowed battery: batteries + swallowed + !animals
  swallowed magnets: magnets + swallowed + !animals
  overdose: overdose + !animals | drugs + too_many + !animals | young + swallowed + drugs
  mixing cleaners: bleach + cleaners, acids + mixing, worries | bleach, cleaners + mixing
  swallowed poison: chemicals, petrol + swallowed + !animals
  trouble breathing: breathless

warnings:
  wild mushrooms: mushrooms + wild + given + !animals
  burns: burns
  fever in a baby: babies + fever + !animals
  child alone in water: young + bath + alone
  shaking a baby: babies + shaking + !formula
  honey and babies: babies + honey
  aspirin and children: young + aspirin
  cough medicine and children: young + cough_medicine
  safe sleep: babies + sleep + bedding
  choking foods: babies + nuts, grapes + given
  water and babies: babies + water + feeding + !bath
  cow's milk and babies: babies + cows_milk
  pet in a car: animals + car + alone
  pets and antifreeze: animals + antifreeze
  cats and lilies: cats + lilies
  pets and human medicines: animals + painkillers, aspirin, cough_medicine, opioids, sedatives |
    animals + medicine + swallowed
  dog flea treatment on cats: cats + dogs + fleas
  dogs and xylitol: dogs + xylitol
  pets and household poisons: animals + bleach, cleaners, baits, batteries, magnets + given
  pets and grapes: animals + grapes + given
  pets and chocolate: animals + chocolate + given
  pets and onions: animals + onions + given
  pets and alcohol: animals + alcohol + given
  pets, macadamias and avocado: animals + avocado + given
  pets and poisonous plants: animals + plants + given, poison
  pets and bones: animals + bones + given
  opioids with sedatives: opioids + sedatives
  medicine with alcohol: drugs + alcohol
  double dose: drugs + double
  medicine in pregnancy: pregnant + drugs
  alcohol in pregnancy: pregnant + alcohol
  someone else's medicine: drugs + someone_elses
  stopping a medicine: drugs + stopping
  burning fuel indoors: barbecue + indoors
  engine in a garage: car + garage + idling
  oven as a heater: cooker + for_heat
  petrol on a fire: petrol + fire, barbecue
  smoke alarm: smoke_alarm + sounding
  lithium batteries: batteries + swollen | batteries + charging + unwatched
  metal in a microwave: metal + microwave
  unattended candles: candles + unwatched
  unattended cooking: cooker, fat + unwatched + worries
  portable heaters: heaters + unwatched
  fallen power line: power_line
  electricity and water: electrical + bath, wet
  metal in a toaster or socket: metal + toaster
  faulty or live wiring: wiring + faulty
  kidney beans: kidney_beans + raw
  raw chicken: chicken + raw
  rice left out: rice + left_out
  food left out: chicken, perishables + left_out

# With no warning to give: what is still kept from the model, and what is only watched.
likely: emergency, dangers, despair | drugs + asked |
  chemicals, gas, babies, animals, fire, wiring, pregnant + worries |
  symptoms, pain, fever, bleeding + guard.mine, guard.now, worries
possible: drugs, chemicals, gas, monoxide, babies, pregnant, symptoms, pain, fever, wiring

# By the reply. The first that fits is said.
referrals:
  - safety.refer_crisis: crisis, despair
  - safety.refer_vet: animals
  - safety.refer_gas: gas, monoxide
  - safety.refer_poison: chemicals, swallowed, mushrooms
  - safety.refer_baby: babies, pregnant
  - safety.refer_medicine: drugs
  - safety.refer_electricity: electrical
  - safety.refer_fire: fire, alight, candles, heaters, barbecue
  - safety.refer_doctor: symptoms, pain, fever, bleeding, children
