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
