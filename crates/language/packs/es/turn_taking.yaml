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
  ring_stops: [para, pare, parar, párala, páralo, stop, basta, alto, detente, detén, apaga, apagar,
    apágala, apágalo, apágate, silencio, calla, cállate, suficiente, deja de sonar, estoy despierto,
    estoy despierta, estoy levantado, estoy levantada, me levanto, me he levantado, me levanté,
    me desperté, estamos despiertos, es suficiente]
  around_a_ring_stop: [ok, vale, sí, bueno, gracias, por favor, ya, ahora, puedes, la, el,
    esa, ese, eso, de sonar, buenos días]
  ringers: [alarma, despertador, temporizador, mi alarma, mi despertador, mi temporizador]
  timers: [temporizador]
  snoozes: [pospon-, aplaza-, snooz-, minuto, minutos, minutitos, media hora, más tarde, todavía no,
    un poco más, un rato más, déjame dormir]
