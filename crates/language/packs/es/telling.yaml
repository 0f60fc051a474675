# The words that tell one fact from another. The English file says what each list is for.

words:
  common: [a, al, algo, como, cómo, con, cuál, cuando, cuándo, de, del, dije, donde, dónde, el, él, ella, en,
    era, es, esa, ese, eso, esta, está, están, este, esto, estoy, fue, ha, he, la, las, le, lo, los, me, mi,
    mí, mis, "no", nos, nuestra, nuestro, o, para, pero, por, que, qué, quién, recuerdas, sabes, se, sobre,
    son, soy, su, sus, te, tengo, tiene, todo, tu, tú, un, una, "y", yo]
  naming: [nombre, llama, llamo]
  own_name: [mi nombre, me llamo]
  endings: [es, s, e]
  pointing: [eso, esto, ello, lo, la, el, los, las, me, mí, te, de, que, un, una, algo, todo, sobre, en]
  asides: [por favor, porfa, eh]
  lead_ins: [que]
