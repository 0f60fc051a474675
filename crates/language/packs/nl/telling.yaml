# The words that tell one fact from another. The English file says what each list is for.

words:
  common: [aan, al, alles, als, ben, bij, dan, dat, de, deze, die, dit, een, en, er, gezegd, haar, had, heb,
    hebben, heeft, het, hij, hoe, iets, ik, in, is, je, jij, jouw, m, maar, me, met, mij, mijn, "n", naar,
    niet, nog, of, om, ons, onze, ook, op, over, te, uit, van, voor, waar, waarom, wanneer, was, wat, we,
    weet, welk, welke, wie, wij, ze, zij, zijn]
  naming: [naam, heet]
  own_name: [mijn naam, ik heet, noem me]
  endings: [en, s, e]
  pointing: [dat, dit, het, die, deze, de, een, me, mij, je, ik, iets, wat, alles, maar, even, op, over, naar,
    van, er, goed]
  asides: [alsjeblieft, alstublieft, even, eh, ehm]
  lead_ins: [naar]
