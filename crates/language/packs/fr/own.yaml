# The owner's own tools. The English file says what each list is for.

replies:
  ask: "Que faut-il mettre pour « {{ name }} » ?"
  ask_choice: '{{ name | capitalised }} : {% for it in choices %}{{ "" if loop.first else " ou " if loop.last else ", " }}{{ it }}{% endfor %} ?'
  ask_switch: "Activer ou désactiver ?"
  ask_flag: "{{ name | capitalised }} : oui ou non ?"
  ask_length: "Pendant combien de temps ?"
  ask_day: "Pour quel jour ?"
  ask_time: "À quelle heure ?"
  ask_moment: "Quel jour, et à quelle heure ?"
  ask_end: "Jusqu'à quand ?"
  ask_zone: "Pour quelle ville ou quel fuseau horaire ?"
  ask_person: "À qui ?"
  ask_text: "Que faut-il écrire ?"
  ask_origin: "Au départ d'où ?"
  ask_destination: "Pour quelle destination ?"
  if_meant: "Cela ressemble à l'outil {{ tool }}. {{ question }}"
  whose: '{{ number | decimal }}, est-ce pour {{ names | join(" ou pour ") }} ?'
  without: "Cet outil ne peut pas tenir compte de « {{ said }} ». Dois-je quand même {{ action }} ?"
  "yes": "oui"
  "no": "non"
  nothing: "Rien n'a été trouvé."
  none: "aucun"
  more: "Et {{ count }} de plus."
  and_more: "{{ count }} de plus"

words:
  prepositions: [à, au, aux, de, du, d, depuis, vers, pour, dans, en, sur, avec, sans, par, chez, entre,
    pendant]
  articles: [le, la, les, l, un, une, des, mon, ma, mes, notre, nos]
  and: [et]
  joiners: [et, ou]
  links: [numéro, de, à]
  narrowing: [à, au, dans, pour, vers, chez, depuis]
  delays: [dans, après]
  present: [aujourd, hui, maintenant]
  periods: [semaine, mois, année, matin, soir, nuit]
  again: [encore, encore une fois]
  going_on: [et, maintenant]
  idle: [donne, montre, dis, regarde, cherche, trouve, vérifie, fais, faire, fait, mets, va, passe, part,
    arrive, sort, sortir, faut, veux, voudrais, aimerais, besoin, combien, déjà, encore, bientôt, actuel,
    actuelle, prochain, prochaine, nouveau, nouvelle, aujourd, hui, état, statut, reste, heure, sera, plaît]
  endings: [s, x, e, es, er, ez, ée, ées, ir, is, it, re, age, ment, ent, tion]
  synonyms:
    - ajouter ajoute noter note enregistrer enregistre
    - envoyer envoie
    - supprimer supprime effacer efface
    - lancer lance jeter jette
    - dé dés
    - poubelle déchets ordures bac
    - colis paquet livraison
    - message sms texto
    - ordinateur pc
    - prix cours coûte
    - activer active désactive allume éteins coupe
    - vitesse débit rapide
    - kg kilo kilogramme
  readings: [donne, donner, affiche, afficher, indique, cherche, chercher, recherche, liste, lister, vérifie,
    obtenir, renvoie, quel, quelle, quels, quelles, quand, où, combien, prochain, prochains]
  deeds: [envoie, envoyer, réserve, réserver, démarre, démarrer, arrête, arrêter, allume, allumer, active,
    activer, ouvre, ouvrir, ferme, fermer, supprime, supprimer, crée, créer, ajoute, ajouter, enregistre,
    enregistrer, commande, commander, nourrit, nourrir, arrose, arroser, imprime, imprimer, prépare, préparer,
    achète, rappelle]
  undoing: [arrête, stoppe, annule, supprime, efface, éteins, désactive, coupe]
  "on": [allume, allumer, active, activer, marche]
  "off": [éteins, éteindre, désactive, désactiver, coupe, couper, arrêt]
  with: [avec, et, mais]
  without: [sans, pas, non, aucun]
  talk: [pourquoi, autrefois, histoire, inventé, explique-, poème, blague, chante-, recommande-, dois-je,
    devrais, "comment faire", "comment on", différence, signifie, "veut dire", fonctionne-, monde, meilleur-,
    "qu'est-ce qu'un-", "c'est quoi un-"]
  wishes: [veux, voudrais, aimerais, besoin]
  stating: [est, sont, était, ai, avons]
  whether: [si, quel-, quand, où, comment, combien, est-ce]
  conditions: [si, quand, lorsque, "dès que"]
  no_matter: ["peu importe", "n'importe", "par défaut", "comme d'habitude"]
  seconds: [seconde, secondes]
  hours: [heures]
  days: [jour, jours]
  switch_names: [actif, activé, état]
  zone_names: [fuseau]
  moment_names: [quand, moment]
  date_names: [jour]
  time_names: [heure]
  origin_names: [départ, origine, début]
  origin_leads: [de, du, d, depuis, entre]
  person_names: [destinataire]
  person_leads: [à, pour]
  destination_names: [arrivée, vers, cible, fin]
  destination_leads: [à, au, aux, vers, pour, en, et]
  author_names: [auteur, artiste]
  author_leads: [de, par]
  code_names: [numéro, ligne, identifiant]
  code_leads: [numéro, ligne]
  place_names: [lieu, ville, pièce, arrêt, gare, magasin, pays, adresse]
  place_leads: [à, au, aux, dans, en, chez, pour, de]
  text_names: [texte, contenu]
  text_leads: [que, qu, disant, "disant que", "pour dire", "pour dire que", "pour lui dire que", "qui dit"]
  subject_names: [recherche, sujet, requête]
  subject_leads: [sur, "à propos de", "au sujet de"]
  title_names: [titre, nom, tâche]
  title_leads: [intitulé, intitulée, appelé, appelée, nommé, nommée]

counts: {douzaine: 12, paire: 2}

codes:
  "on": [marche, allume, active]
  "off": [arrêt, éteins, désactive]
  eur: [euros]
  usd: [dollars]
  gbp: [livres]
  jpy: [yens]
  chf: ["francs suisses", francs]
  en: [anglais]
  de: [allemand]
  fr: [français]
  es: [espagnol]
  nl: [néerlandais]
  pt: [portugais]
