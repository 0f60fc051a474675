words:
  stops: [para, pare, párate, detente, alto, basta, espera, silencio, calla, cállate, suficiente,
    cancela, déjalo, olvídalo, deja de hablar, ya está]
  around_a_stop: [por favor, gracias, ya, vale, es, ahora, un momento, de hablar]
  greetings: [hola, oye, ey, buenas, buenos días, vale, "y"]
  murmurs: [em, ehm]
  last_stops: [stop]
  breaths: ["y", ya, sí, bueno]
  encouragement: [ajá, ya, ya veo, entiendo, exacto, eso es, bien, muy bien, bueno, genial, guay,
    vaya, de verdad, interesante, gracias, por supuesto, sigue]
  leaning: [el, la, los, las, un, unos, unas, "y", e, o, u, pero, porque, que, si, de, del, a, al,
    en, con, sin, por, sobre, hasta, desde, durante, mi, mis, tu, tus, su, sus, muy]
  go_on: [no pare, no para, no basta, no es suficiente]
