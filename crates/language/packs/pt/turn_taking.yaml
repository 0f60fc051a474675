words:
  stops: [para, pare, parar, chega, basta, não, espera, espere, silêncio, cala-te, cala a boca,
    quieto, cancela, cancele, esquece, deixa pra lá]
  around_a_stop: [por favor, obrigado, obrigada, já, agora, aí, fica, de falar, com isso, tá]
  greetings: [olá, oi, ei, ó, bom dia, boa noite, então, e]
  murmurs: [ahn, han, hã, ahm]
  last_stops: [stop]
  breaths: [e, já, sim]
  encouragement: [aham, uhum, pois, é, pois é, entendi, percebo, estou a ver, sei, exato, isso,
    bom, boa, ótimo, legal, fixe, uau, sério, interessante, obrigado, obrigada, com certeza,
    continua]
  leaning: [o, a, os, as, e, ou, mas, porque, que, se, de, do, da, dos, das, em, "no", na, nas, ao,
    à, com, sem, por, pelo, pela, durante]
  go_on: [não pare, não para, não parar, não espera, não espere, não cancela, não cancele]
  ring_stops: [para, pare, parar, stop, chega, basta, desliga, desligue, desligar, silêncio, quieto,
    cala-te, cala a boca, acordei, levantei, estou acordado, estou acordada, tô acordado,
    tô acordada, estou de pé, tô de pé, vou levantar, estamos acordados]
  around_a_ring_stop: [ok, sim, tá, tá bom, obrigado, obrigada, por favor, já, agora, eu, me, pode,
    fica, o, a, meu, esse, isso, com isso, de tocar, bom dia]
  ringers: [alarme, despertador, temporizador, timer, cronômetro]
  timers: [temporizador, timer, cronômetro]
  snoozes: [soneca, adia, adie, adiar, snooz-, minuto, minutos, minutinhos, meia hora, mais tarde,
    ainda não, mais um pouco, me deixa dormir, deixa-me dormir]
