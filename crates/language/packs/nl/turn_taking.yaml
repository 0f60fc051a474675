words:
  stops: [stoppen, nee, wacht, stil, stilte, genoeg, hou op, houd op, hou maar op, ophouden,
    hou je mond, annuleer, laat maar]
  around_a_stop: [alsjeblieft, alstublieft, dank je, bedankt, maar, even, nu, eens, wees, dat is,
    zo, oké, met praten]
  greetings: [hé, hoi, hallo, oké, goedemorgen, zeg, dus, en]
  murmurs: [ehm, euh]
  last_stops: [stop]
  breaths: [en, ja, nou, dus, ik]
  encouragement: [precies, klopt, juist, inderdaad, aha, ik snap het, snap ik, goed, mooi, leuk,
    top, cool, wauw, echt, interessant, bedankt, dank je, natuurlijk, ga door, ga verder, nou]
  leaning: [de, een, en, of, want, omdat, als, van, naar, met, zonder, tot, mijn, jouw, onze, heel]
  ring_stops: [stop, stoppen, uit, uitzetten, stil, stilte, genoeg, hou op, houd op, hou maar op,
    ophouden, ben wakker, ben al wakker, ben op, ben al op, sta op, sta al op, zijn wakker]
  around_a_ring_stop: [ok, oké, ja, goed, dank je, bedankt, alsjeblieft, alstublieft, maar, nu,
    even, eens, ik, we, zet, doe, wees, kun je, dat is, zo, de, het, hem, die, mijn, met rinkelen,
    goedemorgen]
  ringers: [-wekker, alarm, -timer]
  timers: [-timer, kookwekker]
  snoozes: [snooz-, sluimer-, minuut, minuten, minuutjes, half uur, kwartier, ^later$, nog niet,
    nog even, laat me slapen]
