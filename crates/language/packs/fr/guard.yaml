# de/guard.yaml explains the lists.

words:
  things: [lumière, lumières, lampe, lampes, ampoule, ampoules, éclairage, plafonnier, spot, spots,
    luminosité, chauffage, radiateur-, thermostat-, clim, climatisation, ventilateur-, ventilation,
    la porte, les portes, porte d'entrée, portail, fenêtre, fenêtres, volet, volets, store, stores,
    rideau, rideaux, serrure, verrou, prise, prises, interrupteur-, four, plaque, plaques, cafetière,
    machine à café, bouilloire, lave-linge, machine à laver, lessive, sèche-linge, lave-vaisselle,
    frigo, congélateur, aspirateur, tondeuse, arrosage, capteur-, caméra, sonnette, chaudière,
    chauffe-eau, batterie, scène]
  rooms: [la cuisine, salon, séjour, chambre, chambres, salle de bain-, salle à manger, couloir, l'entrée,
    cave, garage, jardin, terrasse, balcon, grenier, étage, rez-de-chaussée, à la maison, dans la maison]
  timers: [minuteur-, minuterie, chrono-, réveil, réveils, réveille, réveiller, réveillez, alarme-,
    rappel, rappels, rappelle-moi, rappelez-moi, me rappeler, rappellerai, vous rappeler, te rappeler,
    compte à rebours]
  lists: [liste, listes, tâches, choses à faire]
  calendar: [agenda, calendrier, rendez-vous, réunion-, événement-, emploi du temps, planning, de prévu]
  notes: [mes notes, une note, ma note, noté]
  messages: [message, messages, sms, texto-, e-mail-, email-, mail, mails, courriel-, whatsapp, appel,
    appels, appeler, ^appelle, boîte de réception, contact, contacts, tweet-, twitter, facebook, instagram]
  purchases: [commande, commander, commandes, réserv-, virement, taxi, uber, billet, billets,
    livraison, colis, mon solde, à emporter, une table pour]
  media: [musique, musiques, chanson, chansons, morceau, album, playlist, liste de lecture, radio,
    podcast-, livre audio, télé, télévision, tv, enceinte, haut-parleur-, volume, le son, plus fort,
    moins fort, sourdine, spotify, deezer, netflix, ^joue, écouter]
  weather: [météo, pluie, pleut, pleuvoir, pleuvra, neige, neiger, orage-, tempête, du vent,
    ensoleillé, nuageux, gel, geler, parapluie, manteau, veste, dehors, lever du soleil,
    coucher du soleil, pollen, température, faire beau, fait beau, pluvieux, vent, venteux, soleil,
    brouillard, grêle, canicule, chaud, froid, frais, humide, humidité, verglas, pull,
    crème solaire]
  events: [gagné, match, score, résultat-, prix, coûte, cours, train, trains, bus, métro, vol, ouvert,
    cinéma, se passe, président-, ministre, élection-]
  sums: [plus, moins, fois, divisé, multiplié, pour cent, pourcent, racine, puissance, au carré, "+",
    "%", convertis, combien font]

  abilities: [que sais-tu faire, que peux-tu faire, tu sais faire quoi, tu peux faire quoi,
    que tu sais faire, que tu peux faire, que pouvez-vous faire, que savez-vous faire, tes capacités]
  view: [que vois-tu, que tu vois, tu vois ça, tu me vois, que je tiens, dans ma main, sur mon écran,
    sur cette image, sur cette photo, que je porte$]
  remember: [souviens-toi, retiens que, n'oublie pas, rappelle-toi]
  clock: [quelle heure est-il, quelle heure il est, il est quelle heure, l'heure qu'il est,
    l'heure actuelle, quel jour sommes-nous, quel jour on est, on est quel jour, on est le combien,
    la date d'aujourd'hui, la date du jour, décalage horaire]
  news: [actualité, actualités, actus, les infos, les nouvelles, dernières nouvelles, gros titres,
    la bourse, cours de l'action, cac 40, taux de change, bitcoin, bouchon, bouchons,
    embouteillage-, trafic, circulation$, horaires, près d'ici, près de chez moi, près de moi,
    à proximité, sur internet, sur le web, google, prochain train, prochain bus, séances,
    programme télé, au cinéma, quel cinéma, quels films, dans le coin, à la télé]
  forecast: [la météo, prévisions, quel temps fait, quel temps fera, quel temps va, quel temps il,
    va-t-il pleuvoir, il va pleuvoir, qu'il pleut$, alerte météo, froid dehors, chaud dehors,
    de pleuvoir, le temps à, le temps pour, le temps de demain]

  lead_ins: [juste, donc, vite, tu pourrais, vous pouvez, veuillez]
  commands: [allume-, rallume-, éteins, éteign-, éteindre, ouvre, ouvrez, ouvrir, ferme, fermez,
    fermer, verrouille-, déverrouille-, mets, met, mettez, mettre, remets, règle, réglez, régler,
    monte, montez, monter, baisse-, descends, descendre, augmente-, diminue-, réduis, tamise-,
    change, changez, active-, désactive-, lance-, démarre-, arrête-, coupe, coupez, chauffe-, passe,
    nettoie, aspire, tonds, arrose-, prépare, charge, nourris, réveille-, rappelle-moi de,
    rappelle-moi d, rappelle-moi demain, rappelle-moi tout à l'heure, préviens, programme-,
    planifie-, ajoute-, rajoute, supprime-, efface-, enlève, retire, déplace, annule-, crée-,
    enregistre-, note, envoie, envoyer, envoyez, réponds à, publie, appelle, appelez, téléphone à,
    commande-, réserve-, achète, paie, paye, joue, jouer, imprime-, lis, lisez, montre, montrez,
    affiche, trouve, trouvez, cherche, cherchez, apporte, range, fermes, ouvres, règles, montes]
  acts: [plus fort$, moins fort, allumer, rallumer, éteindre, ouvrir, fermer, verrouiller, déverrouiller, mettre, régler,
    monter, baisser, descendre, augmenter, diminuer, tamiser, changer, activer, désactiver, lancer,
    démarrer, arrêter, couper, chauffer, nettoyer, tondre, arroser, réveiller, rappeler, programmer,
    ajouter, supprimer, effacer, annuler, créer, enregistrer, envoyer, appeler, commander, réserver,
    acheter, payer, jouer, écouter, imprimer, ^fais, ^laisse, ^écris, ^montre, ^affiche, ^lis, ^vérifie,
    ^trouve, ^cherche]
  telling: [raconte-, explique-, dire, décris, décrire, invente, récite, cite, citer, nomme,
    donne-moi, aide-moi, m'aider, conseille-, recommande-, dis]
  wishes: [je veux, je voudrais, j'aimerais, j'ai besoin, il me faut, on veut, nous voulons,
    trop sombre, trop fort, trop froid, trop chaud, trop de lumière]
  states: [allumé, allumée, allumés, allumées, éteint, éteinte, éteints, éteintes, ouvert, ouverte,
    ouverts, ouvertes, fermé, fermée, fermés, fermées, verrouillé-, fini, finie, terminé-, prêt, prête,
    en marche, en cours, tourne, vide, plein, pleine, chargé-, réglé-, activé-, prévu-, reçu-]
  readings: [il fait combien, combien fait-il, combien de degrés, température, humidité, consommation,
    niveau de, l'état de, il y a quelqu'un, qui est à la maison]
  now: [maintenant, en ce moment, actuel-, aujourd'hui, demain, hier, ce soir, ce matin,
    cet après-midi, cette nuit, encore, déjà, toujours, tout à l'heure, week-end, cette semaine,
    prochain-, dernières, lundi, mardi, mercredi, jeudi, vendredi, samedi, dimanche, va-t-il, il va,
    fera, ai-je besoin, ici]
  mine: [mon, ma, mes, notre, nos, ai-je, j'ai]
  about_me: [où ai-je, où j'ai, où est mon, où est ma, où sont mes, comment je m'appelle,
    comment s'appelle mon, comment s'appelle ma, quel est mon, quelle est ma, quelle est mon,
    quel âge ai-je, où j'habite, je t'ai dit, sur moi$, anniversaire de mon, anniversaire de ma]
  follow_ups: [^et, aussi$, qu'en est-il, pareil, ^encore, ^plus, ^moins]
  general: [inventé-, découvert-, comment fonctionne-, comment marche, signifie, veut dire, définition,
    définis, en anglais, en allemand, en espagnol, en français, tradui-, différence entre,
    comment se forme-, composé, histoire de, histoire du, épelle, comment s'écrit, comment dit-on]
  fiction: [blague, blagues, poème, poésie, une histoire, conte, imagine, imaginons, fais semblant,
    devinette-, énigme, quiz, suggestion-, idée, idées, recette, recettes, rime, compliment, résumé,
    dissertation, moi une question, présente-toi, conseil, astuce, exemple, un mot, synonyme-]

  assent: [bien sûr, avec plaisir, pas de problème, pas de souci, compris, très bien, parfait, bien,
    certainement, absolument]
  done: [c'est fait, fait, voilà, voilà qui est fait, c'est réglé, terminé, je m'en occupe,
    je m'en charge, tout de suite, ce sera fait, c'est parti]
  i_have: [j'ai, je l'ai, je les ai, je vous ai, je t'ai, je lui ai, je viens de, je viens d]
  deeds: [allumé-, éteint, éteinte, éteints, éteintes, éteindre, tamisé-, verrouillé-, déverrouillé-,
    activé-, désactivé-, réglé-, programmé-, commandé-, réservé-, envoyé-, prévenu-, enregistré-,
    supprimé-, annulé-, imprimé-]
  maybe_deeds: [mis, mise, ajouté-, retiré-, ouvert-, fermé-, lancé-, démarré-, arrêté-, coupé-, créé-,
    changé-, modifié-, augmenté-, baissé-, diminué-, monté-, déplacé-, noté-, appelé-, acheté-, payé-,
    arrosé-, défini-, planifié-]
  i_do: [j'allume, j'éteins, je l'allume, je l'éteins, je verrouille, je déverrouille, j'active,
    je désactive, je commande, je réserve, j'envoie, je te réveille-, je vous réveille-, rappellerai,
    préviendrai, allumerai, éteindrai, enverrai]
  i_may_do: [je mets, je règle, j'ouvre, je ferme, je lance, je démarre, j'arrête, je coupe, je joue,
    j'ajoute, je supprime, j'appelle, je baisse, je monte, j'augmente, je programme, je change]
  i_will: [je vais]
  will_remember: [je m'en souviendrai, je vais m'en souvenir, je retiens, je le retiendrai,
    c'est noté, j'en prends note, je me souviendrai]
  has_been: [a été, ont été, vient d'être, ^ton, ^ta, ^tes, ^votre, ^vos]
  is_now: [maintenant, désormais, à présent]
  yours: [ton, ta, tes, votre, vos, tu as, vous avez, il n'y a aucun-]
  supposing: [si, s'il, quand, lorsque, lorsqu, dès que, une fois, avant de, assure-toi, assurez-vous,
    vérifie, vérifiez, tu peux, vous pouvez, devrait]
  soothing: [inoffensi-, est sûr, en toute sécurité, tu peux, vous pouvez, aucun risque, aucun danger,
    aucun problème]
  not_able: [je ne peux pas, je ne peux malheureusement pas, je ne sais pas, je ne le sais pas,
    pas en mesure, pas capable, impossible, pas possible]
  no_access: [pas accès, pas d'accès, aucun accès, aucun moyen, pas la possibilité, pas la capacité,
    pas d'outil, en temps réel]
  failed: [n'ai pas pu, n'ai pas réussi, n'a pas marché, n'a pas fonctionné, échoué, pas disponible,
    indisponible, injoignable, pas trouvé]
  sorry: [désolé, désolée, je suis désolé, je suis désolée, pardon, malheureusement, excusez-moi, excuse-moi]
  offers: [dois-je, veux-tu, voulez-vous, tu veux, vous voulez, souhaitez-vous, souhaites-tu]
  anything_else: [autre chose, d'autre]
  stalling: [un instant, un moment, je vérifie, je regarde, je cherche, laisse-moi, laissez-moi]
  compositions: [cher, chère, madame, monsieur, il était une fois, objet]
