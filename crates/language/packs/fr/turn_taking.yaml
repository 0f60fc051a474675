words:
  stops: [arrête, arrêtez, non, attends, attendez, silence, chut, tais-toi, taisez-vous, assez,
    suffit, annule, laisse tomber]
  around_a_stop: [s'il te plaît, s'il vous plaît, merci, ça, c'est, bon, maintenant, de parler, toi]
  greetings: [salut, bonjour, bonsoir, dis, hé, alors, et]
  murmurs: [euh, heu, ben, bah, beh]
  last_stops: [stop]
  breaths: [et, bon, oui, alors, mais]
  encouragement: [ah bon, bon, je vois, exactement, voilà, c'est ça, super, génial, cool, bien,
    très bien, vraiment, intéressant, merci, bien sûr, tout à fait, en effet, continue]
  leaning: [le, la, les, l, une, des, du, de, d, au, aux, à, et, ou, mais, car, que, qu, parce,
    pour, dans, sur, par, chez, vers, mon, ma, mes, ta, tes, sa, ses, notre, nos, votre, cette, je,
    j'ai, très]
  ring_stops: [stop, stoppe, arrête, arrêtez, arrêter, éteins, éteignez, éteindre, coupe, coupez,
    silence, chut, tais-toi, assez, suffit, suis debout, suis réveillé, suis réveillée, suis levé,
    suis levée, me lève, sommes debout, est debout]
  around_a_ring_stop: [ok, d'accord, oui, c'est bon, bon, merci, s'il te plaît, s'il vous plaît,
    maintenant, je, nous, "on", tu peux, ça, c'est, toi, le, la, l, mon, ce, cette, de sonner,
    sonnerie, bonjour]
  ringers: [réveil, alarme, minuteur, minuterie]
  timers: [minuteur, minuterie]
  snoozes: [snooz-, minute, minutes, demi-heure, quart d'heure, plus tard, pas encore,
    encore un peu, reporte, répète l'alarme, laisse-moi dormir]
