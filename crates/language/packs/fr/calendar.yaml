replies:
  item: "{{ title }} {{ when }}"
  at: 'à {% include "times.clock" %}'
  all_day: "toute la journée"
  ending: "{{ start }}, avec fin {{ end }}"
  more: '{{ count }} autre{{ "s" if count > 1 }}'
  untitled: "Un événement sans titre"
  one: '{{ title }}, {{ "c’était" if is_over else "c’est" }} {{ when }}{{ ", lieu : " ~ place if place }}.'
  listing: '{{ span | capitalised }}, {{ "tu avais" if is_past else "il te reste" if is_rest else "tu as" }} {{ count ~ " événements : " if count > 2 }}{{ items | listed }}.'
  nothing: 'Il n’y {{ "avait" if is_past else "a" }} {{ "plus " if is_rest }}rien dans ton agenda {{ span }}.'
  coming: '{{ "Dernièrement, tu as eu" if is_past else "Prochainement, tu as" }} {{ items | listed }}.'
  count: '{{ ("Tu n’avais aucun" if is_past else "Tu n’as aucun") if not count else ("Tu avais " if is_past else "Tu as ") ~ count }} événement{{ "s" if count > 1 }} {{ span or ("sur les douze derniers mois" if is_past else "sur les douze prochains mois") }}.'
  not_found: 'Je ne trouve {{ "rien sur « " ~ about ~ " »" if about else "pas cet événement" if is_picked else "rien" }} dans ton agenda {{ span or ("sur les douze derniers mois" if is_past else "sur les douze prochains mois") }}.{{ " Le plus proche est " ~ closest ~ "." if closest }}'
  reminders: 'Tu as {{ "un rappel" if count == 1 else count ~ " rappels" }}{{ " " ~ span if span }} : {{ items | listed }}.'
  no_reminders: 'Tu n’as aucun rappel{{ " " ~ span if span }}.'
  only_in: "Je n’ai regardé que dans {{ names | listed }}."
  unread: "Je n’ai pas pu lire {{ names | listed }}, il y a donc peut-être autre chose."
  added: 'J’ai ajouté {{ title }} à l’agenda {{ name }}, {{ when }}{{ " toute la journée" if is_all_day }}{{ ", lieu : " ~ place if place }}{{ ", puis " ~ repeat if repeat }}.{{ " Cela chevauche " ~ clash ~ "." if clash }}'
  is_there: "{{ title }} est déjà dans ton agenda {{ when }}, je n’ai donc rien ajouté."
  and_its_repeats: "{{ item }} et toutes ses répétitions suivantes"
  removed: 'J’ai supprimé {{ items[0] if count == 1 else count ~ " événements" }}.'
  changed: '{{ title }}, c’est maintenant {{ when }}{{ ", lieu : " ~ place if place and not is_moved }}.'
  unchanged: "{{ title }}, c’est déjà {{ when }}, je n’ai donc rien changé."
  in_part: "Je n’en ai supprimé que {{ done }} sur {{ total }}. {{ cause }}"
  can: "tenir ton agenda"
  to_read: "consulter ton agenda"
  to_add: "ajouter {{ title }} {{ when }} à ton agenda"
  to_remind: 'mettre un rappel pour {{ title }} {{ when }}{{ ", puis " ~ repeat if repeat }}, puisqu’aucun agenda n’est connecté'
  to_look_and_remove: 'chercher {{ about or "des événements" }}{{ " " ~ when if when }} à supprimer de ton agenda'
  to_look_and_change: 'chercher {{ about or "un événement" }}{{ " " ~ when if when }} à modifier dans ton agenda'
  to_remove: 'supprimer {{ count ~ " événements : " if count > 1 }}{{ items | listed }}'
  to_change: '{% if is_moved %}déplacer {{ old }} pour que ce soit {{ when }}{% else %}remplacer {{ old }} par {{ title }}{{ ", lieu : " ~ place if place }}, {{ when }}{% endif %}'
  called_what: "Comment s’appelle l’événement ?"
  when: "C’est quand ?"
  what_time: "À quelle heure, ou toute la journée ?"
  move_when: "À quand ?"
  which: 'Lequel : {{ items | join(", ou ") }}{{ ", ou un autre plus tard" if has_more }} ?'
  which_calendar: 'Dans quel agenda : {{ names | join(" ou ") }} ?'
  one_or_all: "{{ title }} se répète. Seulement {{ when }}, ou toutes les fois ?"
  not_connected: "Aucun agenda n’est connecté."
  not_exposed: "Home Assistant ne m’expose aucun agenda. Cela se règle dans ses paramètres, sous Assistants vocaux."
  no_such_calendar: "Je n’ai pas d’agenda nommé {{ name }}, seulement {{ names | listed }}."
  no_time: "Je ne sais pas à quel moment correspond « {{ words }} ». Indique un jour et une heure."
  cannot_add: "Home Assistant ne peut pas ajouter d’événement à {{ names | listed }}."
  cannot_remove: "Home Assistant ne peut pas supprimer d’événement de l’agenda {{ name }}."
  cannot_change: "Home Assistant ne peut pas modifier d’événement dans l’agenda {{ name }}."
  unauthorized: "Mon utilisateur dans Home Assistant n’a pas le droit de modifier cet agenda."
  unconfirmed: "Home Assistant ne l’a pas confirmé. Vérifie l’agenda avant de redemander."
  too_many: "Cela fait {{ count }} événements, et j’en supprime au plus {{ most }} à la fois. Indique une période plus courte."
  too_often: "Un événement se répète au plus une fois par jour, mais un rappel peut le faire."
  other_zone: "Je ne peux pas le répéter ainsi, car il tombe un autre jour dans le fuseau de Home Assistant."
  change_how: "Je peux déplacer un événement, le renommer ou changer son lieu. Dis par exemple « déplace le dentiste à vendredi à dix heures »."

words:
  calendars: [agenda, calendrier, planning, emploi du temps, programme]
  any_calendar: [google, outlook]
  entry: [événement, évènement, entrée, activité]
  entries: [événements, évènements, entrées, activités, réunions, mes rendez-vous, des rendez-vous, les rendez-vous, de rendez-vous,
    prochains rendez-vous, quelque chose, tout]
  vague: [entrée, entrées, activité, activités, quelque chose, tout]
  meetings: [rendez-vous, rdv, réunion]
  occasions: [fête, soirée, mariage, enterrement, baptême, petit déjeuner, brunch, déjeuner, dîner, apéro, barbecue, conférence, atelier,
    présentation, entretien, entraînement, cours, examen, répétition, concert, tournoi, match, vol, voyage, visite, dentiste, médecin,
    docteur, vétérinaire, kiné, coiffeur, massage, sport, yoga, piscine, chorale]
  whole_days: [anniversaire, anniversaires, vacances, congé, congés, jour férié, télétravail]
  all_day: [toute la journée, journée entière]
  putting: [mets, mettre, mettez, crée, créer, note, noter, inscris, inscrire, enregistre, nouveau, nouvel, nouvelle,
    prends, fixe, fixer]
  adding: [ajoute, ajouter, ajoutez, rajoute]
  scheduling: [planifie, planifier, programme, programmer, prévois, prévoir, organise, organiser, bloque, bloquer, cale]
  removing: [supprime, supprimer, supprimez, annule, annuler, annulez, efface, effacer, enlève, enlever, retire, retirer]
  clearing: [vide, vider, libère, libérer]
  moving: [déplace, déplacer, décale, décaler, reporte, reporter, repousse, repousser, avance, avancer, change, changer, modifie, modifier]
  renaming: [renomme, renommer]
  called_off: [est annulé, est annulée]
  earlier: [plus tôt, avance, avancer]
  later: [plus tard]
  asking: [qu'est-ce que, qu'est-ce qu', qu'est-ce qui, qu'ai-je, qu'y a-t-il, que, quoi, quel, quelle, quels, quelles, qui, montre, montre-moi,
    affiche, lis, lis-moi, dis-moi, dire, donne-moi, regarde, vérifie, cherche, est-ce que, est-ce qu', ai-je, suis-je, avons-nous, y a-t-il]
  seeking: [où est, où a lieu, c'est où, combien de temps]
  dating: [quand, à quelle heure, quel jour]
  agenda: [que j'ai, qu'ai-je, ai-je, j'ai quoi, qu'on a, avons-nous, suis-je, que je suis, que je fais, prévu, prévus, ma journée, ma semaine,
    mon week-end, que j'avais]
  implied_times: [ma journée = aujourd'hui, ma semaine = cette semaine, mon week-end = ce week-end, ma matinée = ce matin,
    mon après-midi = cet après-midi, ma soirée = ce soir]
  counting: [combien, combien de]
  details: [détails, infos]
  ends: [libre, disponible, dispo, occupé, pris, finit, termine]
  past: [j'avais, était, étaient, passés, anciens]
  next: [prochain, prochaine, prochains, prochaines, suivant, à venir]
  first: [premier, première]
  second: [deuxième, second, seconde]
  third: [troisième]
  last: [dernier, dernière]
  all: [tous, toutes, tout, les deux, toutes les fois]
  series: [série, récurrent, récurrente, répétitions, définitivement]
  single: [seulement celui-là, seulement celui-ci, juste celui-là, juste celui-ci, seulement cette fois, juste cette fois]
  naming: [appelé, appelée, intitulé, intitulée, nommé, nommée, titre]
  place: [lieu, adresse]
  to: [à, au, en, pour]
  with: [avec]
  and: [et, puis, mais]
  it: [ça, cela, celui, celle]
  mine: [mon, ma, mes, notre, nos, mes rendez-vous]
  the: [le, la, les, l, ce, cet, cette, du, au]
  a: [un, une, des]
  prepositions: [dans, sur, de, d, du, chez, selon]
  small: [est, sont, c, il, "y", ai, moi, me, m, a lieu, commence, encore, déjà, suis, fais, se passe, là, ci, nouveau, nouvel, nouvelle]
  wishing: [je veux, je voudrais, j'aimerais, il me faut, j'ai besoin de, j'ai besoin d', ouvre, n'oublie pas de, n'oublie pas d', alexa]
  subjects: [je, j, nous, "on", elle, ils]
  having: [j'ai, nous avons, on a]
  telling: [a dit, je vais, on va, j'ai oublié, peut-être, je dois, je peux, je voulais, j'ai déjà]
  negations: [ne, "n", pas, jamais]
  because: [parce que, parce qu', car]
  talk: [pourquoi, comment, dois-je, qu'est-ce qu'un, qu'est-ce qu'une, explique, traduis, conseils, blague]
  others: [rappelle, rappel, rappels, rappeler, alarme, réveil, minuteur, liste, météo, télé, mes notes, mails]
  alike: [médecin docteur dr, maman mère, papa père, vacances congés]
