# The words that tell one fact from another. The English file says what each list is for.

words:
  common: [a, à, algo, ao, as, com, como, da, das, de, disse, do, dos, e, é, ela, ele, em, era, essa, esse, esta,
    está, estão, este, estou, eu, foi, isso, isto, lembra, lhe, mas, me, meu, meus, mim, minha, minhas, na,
    não, nas, "no", nos, nossa, nosso, o, onde, os, ou, para, por, qual, quando, que, quem, sabe, sabes, são,
    se, seu, sobre, sou, sua, te, tem, tenho, tu, tudo, um, uma, você]
  naming: [nome, chama, chamo]
  own_name: [meu nome, me chamo, chamo me]
  endings: [es, s, e]
  pointing: [isso, isto, disso, disto, aquilo, o, a, os, as, me, mim, te, de, que, um, uma, algo, tudo, sobre,
    em, lá]
  asides: [por favor, se faz favor, hum]
  lead_ins: [que, por]
