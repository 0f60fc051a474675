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
