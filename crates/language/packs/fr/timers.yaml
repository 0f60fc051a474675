# Timers, reminders and alarms. The English file says what each key means.

replies:
  title: >-
    {{ {"timer": "minuteur", "alarm": "réveil", "reminder": "rappel"}[kind] }}
    {%- if label %} « {{ label }} »
    {%- elif kind == "alarm" and clock %} {{ "d’" if clock[0] == "u" else "de " }}{{ clock }}
    {%- elif units %} {{ "d’" if units[0].count == 1 else "de " }}{{ say("times.length", units=units) }}{% endif %}
  set: '{{ "Le " ~ title ~ " est" if label else "Minuteur" }} réglé sur {{ length }}.'
  reminder_set: "Je te le rappellerai {{ when }} : {{ label }}."
  alarm_set: 'Ton réveil{{ " « " ~ label ~ " »" if label }} sonnera {{ when }}.'
  timer_rings: 'Ton {{ title }} {% if is_late %}s’est terminé {{ ago }}{{ ", " ~ when if not is_near }}{% else %}est terminé{% endif %}.'
  reminder_rings: 'Voici {% if is_late %}un rappel d’{{ ago }}{{ ", " ~ when if not is_near }}{% else %}ton rappel{% endif %} : {{ label }}.'
  alarm_rings: '{% if is_late %}Ton {{ title }} a sonné {{ ago }}{% else %}C’est ton {{ title }}{% endif %}.'
  late_news: "Ceci date d’{{ ago }}. {{ text }}"
  is_running: "Il reste {{ left }} à ton {{ title }}."
  is_paused: "Ton {{ title }} est en pause, et il reste {{ left }}."
  is_due: '{% if kind == "alarm" %}{% include "timers.alarm_set" %}{% else %}Ton {{ title }} est prévu {{ within if is_near else when }}.{% endif %}'
  was_due: "Ton {{ title }} devait sonner {{ ago }}."
  every: "{{ every }} à {{ clock }}"
  next: "La prochaine fois, c’est {{ when }}."
  is_snoozed: "Ton {{ title }} est reporté, et sonnera de nouveau {{ within if is_near else when }}."
  count: 'Tu as {{ "au moins " if at_least }}{{ count }} {{ say("timers.title", kind=kind) ~ "s" if kind else "minuteurs, rappels et réveils" }}. Voici les prochains.'
  none_then: 'Tu n’as aucun {{ say("timers.title", kind=kind) }} {{ days }}.'
  stopped: "Ton {{ title }} est arrêté."
  snoozed: "Ton {{ title }} sonnera de nouveau {{ within if is_near else when }}."
  nothing_rings: "Rien ne sonne, il n’y a donc rien à reporter."
  skipped: "Ton {{ title }} ne sonnera pas {{ days }}."
  skipped_all: "En tout, {{ count }} ne sonneront pas."
  moved: "Ton {{ title }} sonnera désormais {{ when }}."
  other_days: "Les autres jours ne changent pas."
  to_do: '{{ {"set": "programmer", "move": "déplacer", "snooze": "reporter", "skip": "sauter une fois"}[change] }} le {{ title }}{{ " à " ~ clock if clock }}'
  for_good: "supprimer pour de bon ton {{ title }}, qui sonne {{ every }}"
  cancel_all: 'annuler les {{ count }}{{ " " ~ say("timers.title", kind=kind) ~ "s" if kind }}'
  to_when: "Pour quand ?"
  unknown_repeat: "Je ne peux pas le répéter ainsi. Il faut le programmer de nouveau."
  changed: >-
    Ton {{ title }} {% if change in ["lengthen", "shorten"] %}a {{ length }} de {{ "plus" if change == "lengthen" else "moins" }}. Il reste {{ left }}.
    {%- elif change == "restart" %}est relancé. Il reste {{ left }}.
    {%- else %}{{ {"cancel": "est annulé", "pause": "est en pause", "resume": "a repris"}[change] }}.{% endif %}
  changed_all: 'Les {{ count }} {{ {"cancel": "sont annulés", "pause": "sont en pause", "resume": "ont repris"}[change] or "sont modifiés" }}.'
  none: >-
    Il n’y a aucun {% if says_more %}{{ say("timers.title", kind=kind) }} qui corresponde
    {%- else %}{{ title }}{{ " en cours" if change == "pause" else " en pause" if change == "resume" }}{% endif %}{{ " dans la pièce " ~ room if room }}.
  several: 'Lequel : {{ choices | join(", ou ") }} ?'
  choice: 'le {{ ["", "premier ", "deuxième ", "troisième ", "quatrième ", "cinquième "][place] }}{{ title }}'
  action: >-
    {% set it = "tous les " ~ say("timers.title", kind=kind) ~ "s" if all else "le " ~ title %}
    {%- if change == "lengthen" %}ajouter {{ length }} sur {{ it }}
    {%- elif change == "shorten" %}retirer {{ length }} sur {{ it }}
    {%- elif length %}régler {{ it }} sur {{ length }}
    {%- else %}{{ {"cancel": "annuler", "pause": "mettre en pause", "resume": "reprendre", "restart": "relancer"}[change] }} {{ it }}{% endif %}
  how_long: "Pour combien de temps ?"
  of_what: "Que dois-je te rappeler ?"
  when: "Quand ?"
  what_time: "À quelle heure ?"
  which_half: "Le matin ou l’après-midi ?"
  which_day: "Quel jour ?"
  no_length: "Un minuteur dure au moins une seconde."
  no_such_date: "Cette date n’existe pas."
  too_short: "Il reste seulement {{ left }} à ton {{ title }}."
  too_long: "Un minuteur dure au plus {{ days }} jours."
  full: "Il y a déjà {{ most }} minuteurs et rappels. Il faut d’abord en annuler un."
  passed: "Ce n’est pas possible, car cette heure est déjà passée."
  unknown_day: "Je ne sais pas quel jour désigne {{ day }}."
  needs_a_time: "Il me faut l’heure."
  needs_words: "Il faut me dire quoi te rappeler."
  needs_a_change: "Il me faut une seule chose : le temps à ajouter, une nouvelle durée, ou le relancer."

words:
  timer_nouns: [minuteur, minuteurs, minuterie]
  reminder_nouns: [rappel, rappels]
  alarm_nouns: [réveil, réveils, alarme, alarmes]
  articles: [le, la, les, l, un, une, du, de, des, d, mon, ma, mes]
  small: [le, la, les, l, un, une, du, de, des, d, mon, ma, mes, pour]
  not_in_labels: [et, puis, mais, ou, sauf, si, quand, après, avant, je, j, tu, il, elle, "on", nous,
    est, sont, était, ai, que, qui, quoi, comment, pourquoi, pour, dans, sur, en, tous, toutes, mets,
    lance, annule, seconde, secondes, minute, minutes, heure, heures, minuteur, minuteurs, pause]
  leading_on: [pour, avant, après, jusqu, depuis, est, sont, commence]
  errand_openings: [de, d, que, qu, euh]
  no_errands: [quand, si, où, comment, pourquoi, ce que, quel, quelle, dès que]
  beforehand: [minutes avant, heure avant, heures avant, jour avant, jours avant, semaine avant, la veille]
  house_alarm: ["l'alarme"]
  alarm_names: [réveil, réveils, alarme, alarmes, ne me réveille pas, ne nous réveille pas, pas de réveil]
  reminder_names: [rappel, rappels, ne me rappelle plus, arrête de me rappeler]
  many: [réveils, alarmes, rappels, tous, toutes]
  weekday_names: [semaine, de semaine]
  weekend_names: [week-end]
  waking: [réveille-moi, réveillez-moi, réveille-nous, me réveiller, être réveillé, être réveillée]
  rising: [me lever, être debout]
  reminding: [fais-moi penser, rappelle-moi, rappelez-moi, rappelle-nous]
  alerting: [préviens-moi, avertis-moi]
  setting: [mets, mettre, règle, régler, programme, programmer, crée, créer, ajoute, ajouter, je veux,
    je voudrais, je dois, il me faut]
  making: [fais]
  correcting: [non, plutôt, en fait]
  cancelling: [annule, annuler, supprime, supprimer, efface, effacer, enlève, enlever, ne me rappelle plus,
    arrête de me rappeler]
  turning_off: [arrête, arrêter, stoppe, coupe, couper, éteins, désactive, désactiver]
  skipping: [saute, sauter, ignore, ignorer, suspends, ne me réveille pas, ne nous réveille pas,
    pas de réveil]
  moving: [déplace, déplacer, décale, décaler, change, changer, modifie, modifier, reporte, reporter,
    repousse, repousser, retarde, retarder, avance, avancer, répète]
  snoozing: [snooze, rappelle-le-moi, rappelle-moi plus tard, rappelle-le-moi plus tard, resonne,
    laisse-moi dormir]
  more_time: [encore, de plus, donne-moi, laisse-moi]
  listing: [montre, montre-moi, liste, affiche, dis-moi, lis, lis-moi]
  asking: [quel, quels, quelle, quelles, quand, combien, comment, pourquoi, à quelle heure, est-ce que, ai-je,
    y a-t-il, est, sont]
  later: [plus tard, reporte, reporter, repousse, repousser, retarde, retarder, décale, décaler]
  earlier: [plus tôt, avance, avancer]
  towards: [à, au, pour, sur]
  openers: [de, d, pour, que, qu, à, appelé, nommé]
  new: [un, une, nouveau, nouvelle, autre]
  glue: [moi, nous, ce, cet, cette, ça, en, dans, "j'ai", prévu, prévus, programmé, programmés, réglé, sonne,
    seulement]
  unsure: [sauf, mais, si, parce que, ou, avant, après, était, a sonné, il, elle, toujours]
  foreign: [alarme incendie, alarme de la maison, fausse alarme, "qu'est-ce qu'un", "qu'est-ce qu'une"]

expansion_rules:
  timers_set: "(met(s|tre|tez)|lance[r|z]|règle[r|z]|démarre[r|z]|crée[r|z]|programme[r|z]|ajoute[r|z]|je (veux|voudrais)) [moi|nous]"
  timers_a: "[un[e]|le|la|l|mon|ma] [nouve(au|l|lle)|autre|deuxième]"
  timers_the: "[le|la|l|mon|ma|ce[t[te]]|du|au]"
  timers_noun: "(minuteur|minuterie|timer|compte à rebours)"
  timers_cancel: "(annule|supprime|arrête|efface|stoppe|enlève|coupe|désactive)[r|z]"
  timers_called: "[pour|appelé[e]|nommé[e]] {timers_label:label}"
  timers_one: "<timers_the> [{timers_order:order}] <timers_noun> [(de|d) {length:was}|<timers_called>] [(dans|de|du) [le|la|l] {area}]"
  timers_all: "[tous|toutes] [les|mes] {timers_plural:all} [(dans|de|du) [le|la|l] {area}]"
  timers_any: "(<timers_one>|<timers_all>)"
  timers_clock: "[[le] {day} [{part}] [à]] {clock} [{part}] [[le] {day} [{part}]]"
  timers_time: "[[pour] ({repeat}|{period})] [[pour] {when}] [(pour|sur) <timers_clock>] [{repeat}]"
  timers_then: "(<timers_clock>|{period}|{day} [{part}])"
  timers_alarm: "(<timers_the> [{timers_order:order}] (réveil|alarme)|[tous|toutes] [les|mes] {timers_alarm_plural:all}) [(de|d|à|pour|du) <timers_then>|<timers_called>]"
  timers_reminder: "(<timers_the> [{timers_order:order}] rappel|[tous] [les|mes] {timers_reminder_plural:all}) [(de|d|à|pour|du) <timers_then>|[pour|de|d] {text}]"
  timers_how_long: "(combien de (temps|minutes) (reste-t-il|il reste)|il reste combien [de (temps|minutes)])"

lists:
  timers_label: {wildcard: true}
  timers_plural: {values: [{in: "(minuteurs|minuteries|timers)", out: true}]}
  timers_alarm_plural: {values: [{in: "(réveils|alarmes)", out: true}]}
  timers_reminder_plural: {values: [{in: "rappels", out: true}]}
  timers_order:
    values:
      - {in: "premi(er|ère)", out: first}
      - {in: "(deuxième|second[e])", out: second}
      - {in: "troisième", out: third}
      - {in: "quatrième", out: fourth}
      - {in: "cinquième", out: fifth}
      - {in: "derni(er|ère)", out: last}
      - {in: "prochain[e]", out: next}
  timers_last_when:
    values:
      - {in: "(<times_after> [<times_at>]|[le] {day} [{part}] [<times_at>]|<times_at> [[le] {day} [{part}]])", out: true}
  timers_length_answer:
    values:
      - {in: "[disons] [pour|de|d|pendant] [environ] ({length}|{number})", out: true}

intents:
  TimerSet:
    data:
      - sentences:
          - "<timers_set> <timers_a> <timers_noun> [<timers_called>]"
          - "[<timers_set>] <timers_a> <timers_noun> [de|d|pour|sur|à] {length} [(pour|appelé[e]|nommé[e]) {timers_label:label}]"
          - "(<timers_set> <timers_a> <timers_noun> <timers_called>|<timers_noun> (pour|de[s]|du) {timers_label:label}) [de|d|pour|sur|à] {length}"
      - sentences:
          - "[<timers_set>] [en] un[e] autre [pour {timers_label:label}] [de|d|pour] {length}"
          - "[<timers_set>] [en] un[e] autre [(de|d) {length}] pour {timers_label:label}"
        slots: {again: true}
  TimerCancel:
    data:
      - sentences: ["<timers_cancel> <timers_any>"]
      - sentences: ["<timers_cancel> <timers_alarm>"]
        slots: {kind: alarm}
      - sentences: ["<timers_cancel> <timers_reminder>"]
        slots: {kind: reminder}
      - sentences: ["(annule|supprime) (le|la)"]
        slots: {it: true}
  TimerPause:
    data:
      - sentences: ["(met(s|tre|tez) (<timers_any> en pause|en pause <timers_any>)|suspend(s|re|ez) <timers_any>)"]
      - sentences: ["mets (le|la) en pause"]
        slots: {it: true}
  TimerResume:
    data:
      - sentences: ["(reprend(s|re)|reprenez|relance[r|z]|continue[r|z]) <timers_any>"]
      - sentences: ["(reprends|relance) (le|la)"]
        slots: {it: true}
  TimerLengthen:
    data:
      - sentences:
          - "[r]ajoute[r|z] {length} [à|sur] <timers_one>"
          - "(prolonge|rallonge|augmente)[r|z] <timers_one> (de|d) {length}"
      - sentences: ["([r]ajoute[r|z] {length}|{length} de plus|encore {length})"]
        slots: {it: true}
  TimerShorten:
    data:
      - sentences:
          - "(retire|enlève)[r|z] {length} [à|de|sur] <timers_one>"
          - "(raccourci(s|r)|rédui(s|re)|diminue[r]) <timers_one> (de|d) {length}"
      - sentences: ["((retire|enlève)[r|z] {length}|{length} de moins)"]
        slots: {it: true}
  TimerRestart:
    data:
      - sentences:
          - "(redémarre|réinitialise|recommence)[r|z] <timers_one>"
          - "(change|passe)[r|z] <timers_one> (à|sur) {length}"
      - sentences: ["[mets] plutôt {length}"]
        slots: {it: true}
  TimerStatus:
    data:
      - sentences:
          - "<timers_how_long> [[à|sur|pour] <timers_any>]"
          - "(où en (est|sont)|quand sonne|[quel est l'] état (de|des)|montre[-moi]|liste) <timers_any>"
          - "(quels sont <timers_all>|(y a-t-il|est-ce qu'il y a) (un|des) minuteur[s]) [en cours]"
      - sentences:
          - "((à quelle heure|quand) (sonne[ra]|est [réglé[e]])|quel[le]s sont|montre[-moi]|liste) <timers_alarm>"
          - "(ai-je|est-ce que j'ai|y a-t-il) (un[e]|des) (réveil|alarme)[s] [[pour] <timers_then>]"
        slots: {kind: alarm}
      - sentences:
          - "(quels sont|montre[-moi]|liste|quand est) <timers_reminder>"
          - "(ai-je|est-ce que j'ai|y a-t-il) (un|des) rappel[s] [[pour] <timers_then>]"
        slots: {kind: reminder}
      - sentences: ["<timers_how_long> pour (le|la|les|l) {timers_label:label}"]
        slots: {bare: true}
  ReminderSet:
    data:
      - sentences:
          - "[{when}] (rappel(le|ez) (moi|nous)|(me|nous) rappeler) <timers_time> [(de|d) {text}]"
          - "[{when}] (fais moi|me faire) penser <timers_time> à {text}"
          - "<timers_set> <timers_a> rappel <timers_time> [(pour|de|d) {text}]"
      - sentences: ["[{when}] (rappel(le|ez) (moi|nous)|(me|nous) rappeler) <timers_time> [que|qu] {text}"]
        slots: {fact: true, needs_a_time: true}
  AlarmSet:
    data:
      - sentences:
          - "[{when}] <timers_set> <timers_a> (réveil|alarme) <timers_time>"
          - "(réveil|alarme) (à|pour) <timers_clock>"
      - sentences: ["[{when}] (réveille[z] (moi|nous)|(me|nous) réveiller) <timers_time>"]
        slots: {waking: true}
      - sentences: ["[<timers_set>] [en] un[e] autre (à|pour) <timers_clock>", "et [à|pour] <timers_clock>"]
        slots: {again: true}
