replies:
  # An action begins with its infinitive: "éteindre Lampe".
  shall_i: "Dois-je {{ action }} ?"
  needs_approval: "Pour {{ action }}, il me faut une autorisation dans le cockpit ou en ligne de commande."
  not_approved: "Ça n'a pas été autorisé, donc je n'ai pas pu {{ action }}."
  lapsed: "Je devais {{ action }}, mais la demande a expiré avec mon redémarrage. Merci de vérifier si cela a été fait."
  you_told_me: "Tu m'as dit : {{ fact }}."
  apology: "Désolé, un problème est survenu. Merci de réessayer."
  apology_hearing: "Désolé, je n'ai pas pu entendre. Mon écoute ne fonctionne pas pour le moment. Merci de réessayer."
  apology_model: "Désolé, le modèle de langage qui me sert à réfléchir ne répond pas. Merci de réessayer."
  apology_voice: "Désolé, ma voix ne fonctionne pas pour le moment. Merci de réessayer dans un instant."
  apology_conversation: "Désolé, mon service de conversation a été interrompu. Merci de réessayer dans un instant."
  stopped: "C'est arrêté."
  okay: "D'accord."
  one_moment: "Un instant."
  still_working: "J'y travaille encore."
  i_will_not: "D'accord, je ne le fais pas."
  question_expired: "Cette question a expiré. Merci de refaire la demande."
  too_many_steps: "Cela demande plus d'étapes que ce qui m'est permis, donc j'ai arrêté."
  cannot_see: "Je ne peux pas voir d'images avec le modèle que j'utilise."
  english_only: "Je ne peux pas répondre : le modèle que j'utilise ne connaît que l'anglais."
  say_it_whole: "Je ne peux pas repartir de la demande précédente. Merci de dire celle-ci en entier."
  nothing_done: "Je ne peux pas faire ça, donc je n'ai rien fait."
  not_kept: "Je ne retiens une information que si tu commences par « souviens-toi que »."
  unsayable: "Un outil a répondu, mais je ne peux pas mettre sa réponse en mots."
  no_answer: "Je ne peux pas répondre à ça."
  done: "C'est fait."
  did_not_work: "Ça n'a pas marché."
  tool_not_allowed: "Cet outil ne peut pas être utilisé dans cette réponse."
  cannot_confirm_here: "Il faut une confirmation, que je ne peux pas accepter d'ici. Merci de me le demander sur l'un de mes propres appareils."
  not_run_too_many_steps: "Non exécuté : trop d'étapes à la fois."
  not_run_refused: "Cela a été refusé, donc rien n'a été exécuté."
  not_run_unconfirmed: "Cela n'a pas été confirmé, donc rien n'a été exécuté."
  not_run_unanswered: "Personne ne l'a autorisé à temps, donc rien n'a été exécuté."
  not_run_cancelled: "Cela a été annulé, et rien n'a été exécuté."
  not_run_unrecorded: "Je ne l'ai pas fait, car je n'ai pas pu l'enregistrer."
  cancelled_midway: "Cela a été annulé en cours de route, et a peut-être eu un effet."
  took_too_long: "Cela a pris trop de temps, donc je ne sais pas si ça a marché."

words:
  more_fillers: ["Une seconde.", "Voyons voir.", "Un petit moment.", "Je regarde.",
    "Juste un instant."]
  more_later_fillers: ["Cela prend un peu de temps.", "Je suis toujours dessus."]
  agreement: [oui, ouais, d'accord, entendu, okay]
  "yes": [bien sûr, absolument, certainement, tout à fait, volontiers, vas-y, allez-y, fais-le,
    faites-le, je confirme, confirme, confirmé, affirmatif, je veux bien, c'est correct]
  "no": [non, "nan", annule, annuler, annulez, arrête, rien, aucun, aucune, surtout pas,
    pas maintenant, pas encore, pas du tout, pas question, pas d'accord, certainement pas,
    absolument pas, laisse tomber, laissez tomber, laisse, oublie, ne le fais pas, ne fais pas ça,
    ne fais rien, ni l'un ni l'autre, jamais]
  courtesy: [s'il te plaît, s'il vous plaît, merci, merci beaucoup, maintenant]
  around_a_no: [bien sûr que, ça, c'est bon, d'accord, finalement]
  weak_yes: [exactement, exact, c'est ça, voilà, si, ça marche, pourquoi pas, parfait]
  asides: [bon, alors, et, ben, bah, mais, en fait, pardon, désolé, désolée, tout de suite]
  plain_no: [non, "nan", "no"]
  repeats: [répète, répétez, répéter, redis-le, redire, pardon, qu'est-ce que tu as dit,
    qu'as-tu dit, tu as dit quoi, t'as dit quoi, redis, redis ça, dis-le encore, qu'avez-vous dit,
    tu disais, je n'ai pas compris, j'ai pas compris, je n'ai pas entendu, j'ai pas entendu]
  around_a_repeat: [s'il te plaît, s'il vous plaît, tu peux, peux-tu, pouvez-vous, vous pouvez,
    tu pourrais, désolé, ça, le, encore, encore une fois, excuse-moi, est-ce que, moi]
  in_one_sentence: [en une phrase, en 1 phrase, en une seule phrase, en un mot$, oui ou non]
  in_two_sentences: [en deux phrases, en 2 phrases, brièvement, en bref, en résumé, sois bref,
    réponse courte, en quelques mots]
  in_three_sentences: [en trois phrases, en 3 phrases]
  at_length: [en détail, étape par étape, exemple, exemples]
  question_words: [^que, ^qu, quoi, ^où, où est, où sont, quand, qui, quel, quels, quelle, quelles,
    comment, combien, pourquoi]
  asking: [est-ce, y a-t-il, ai-je, sais-tu, dis, dites, me dire, lis, cherche, trouve, selon,
    d'après]
  lead_ins: [ok, okay, alors, et, euh, s'il te plaît, peux-tu, tu peux, pouvez-vous]
  subjects: [je, j, nous, "on", tu, il, elle, mon, ma, mes, notre, le, la, les, l, ce, c, ça]
  no_topic: [le, la, les, l, un, une, des, du, de, d, mon, ma, mes, notre, nos, je, j, me, moi, tu,
    il, "on", est, sont, ai, a, ce, c, que, qu, quoi, qui, quel-, où, quand, comment, combien,
    pourquoi, dans, sur, pour, au, aux, en, avec, propos, sujet, selon, après, et, note, notes,
    noté, écrit, dis, dit, disent, lis, cherche, trouve]
