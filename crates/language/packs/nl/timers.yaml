# Timers, reminders and alarms. The English file says what each key means.

replies:
  title: >-
    {{ {"timer": "timer", "alarm": "wekker", "reminder": "herinnering"}[kind] }}
    {%- if label %} “{{ label }}”
    {%- elif kind == "alarm" and clock %} van {{ clock }}
    {%- elif units %} van {{ say("times.length", units=units) }}{% endif %}
  set: 'De {{ title if label else "timer" }} staat op {{ length }}.'
  reminder_set: "Ik herinner je er {{ when }} aan: {{ label }}."
  alarm_set: 'Je wekker{{ " “" ~ label ~ "”" if label }} gaat {{ when }}.'
  timer_rings: 'Je {{ title }} is {% if is_late %}{{ ago }} afgelopen{{ ", " ~ when if not is_near }}{% else %}afgelopen{% endif %}.'
  reminder_rings: 'Hier is {% if is_late %}een herinnering van {{ ago }}{{ ", " ~ when if not is_near }}{% else %}je herinnering{% endif %}: {{ label }}.'
  alarm_rings: '{% if is_late %}Je {{ title }} ging {{ ago }} af{% else %}Dit is je {{ title }}{% endif %}.'
  late_news: "Dit is van {{ ago }}. {{ text }}"
  is_running: "Je {{ title }} loopt nog {{ left }}."
  is_paused: "Je {{ title }} is gepauzeerd, met nog {{ left }} te gaan."
  is_due: '{% if kind == "alarm" %}{% include "timers.alarm_set" %}{% else %}Je {{ title }} komt {{ within if is_near else when }}.{% endif %}'
  was_due: "Je {{ title }} had {{ ago }} moeten afgaan."
  every: "{{ every }} om {{ clock }}"
  next: "De volgende keer is {{ when }}."
  is_snoozed: "Je {{ title }} is uitgesteld en gaat {{ within if is_near else when }} opnieuw af."
  count: 'Je hebt {{ "minstens " if at_least }}{{ count }} {{ {"timer": "timers", "alarm": "wekkers", "reminder": "herinneringen"}[kind] if kind else "timers, herinneringen en wekkers" }}. Dit zijn de eerstvolgende.'
  none_then: 'Je hebt {{ days }} geen {{ say("timers.title", kind=kind) }}.'
  stopped: "Je {{ title }} staat uit."
  snoozed: "Je {{ title }} gaat {{ within if is_near else when }} opnieuw af."
  nothing_rings: "Er gaat niets af, dus er valt niets uit te stellen."
  skipped: "Je {{ title }} gaat {{ days }} niet af."
  skipped_all: "In totaal worden er {{ count }} overgeslagen."
  moved: "Je {{ title }} gaat nu {{ when }} af."
  other_days: "De andere dagen blijven zoals ze waren."
  to_do: 'de {{ title }}{{ " naar " ~ clock if clock }} {{ {"set": "instellen", "move": "verzetten", "snooze": "uitstellen", "skip": "een keer overslaan"}[change] }}'
  for_good: "je {{ title }}, die {{ every }} afgaat, voorgoed verwijderen"
  cancel_all: 'alle {{ count }}{{ " " ~ {"timer": "timers", "alarm": "wekkers", "reminder": "herinneringen"}[kind] if kind }} annuleren'
  to_when: "Naar wanneer?"
  unknown_repeat: "Zo kan ik dat niet herhalen. Stel het opnieuw in."
  changed: >-
    Je {{ title }} {% if change in ["lengthen", "shorten"] %}is met {{ length }} {{ "verlengd" if change == "lengthen" else "ingekort" }}. Nog {{ left }} te gaan.
    {%- elif change == "restart" %}is opnieuw gestart. Nog {{ left }} te gaan.
    {%- else %}{{ {"cancel": "is geannuleerd", "pause": "is gepauzeerd", "resume": "loopt weer"}[change] }}.{% endif %}
  changed_all: 'Alle {{ count }} {{ {"cancel": "zijn geannuleerd", "pause": "zijn gepauzeerd", "resume": "lopen weer"}[change] or "zijn aangepast" }}.'
  none: >-
    {% if says_more %}Zo’n {{ say("timers.title", kind=kind) }} is er niet
    {%- else %}Er is geen {{ "lopende " if change == "pause" else "gepauzeerde " if change == "resume" }}{{ title }}{% endif %}{{ " in " ~ room if room }}.
  several: 'Welke: {{ choices | join(", of ") }}?'
  choice: 'de {{ ["", "eerste ", "tweede ", "derde ", "vierde ", "vijfde "][place] }}{{ title }}'
  action: >-
    {{ "alle " ~ {"timer": "timers", "alarm": "wekkers", "reminder": "herinneringen"}[kind] if all else "de " ~ title }}
    {% if change in ["lengthen", "shorten"] %}met {{ length }} {{ "verlengen" if change == "lengthen" else "inkorten" }}
    {%- elif length %}op {{ length }} zetten
    {%- else %}{{ {"cancel": "annuleren", "pause": "pauzeren", "resume": "hervatten", "restart": "opnieuw starten"}[change] }}{% endif %}
  how_long: "Voor hoe lang?"
  of_what: "Waar moet ik je aan herinneren?"
  when: "Wanneer?"
  what_time: "Hoe laat?"
  which_half: "’s Ochtends, ’s middags of ’s avonds?"
  which_day: "Op welke dag?"
  no_length: "Een timer duurt minstens een seconde."
  no_such_date: "Die datum bestaat niet."
  too_short: "Je {{ title }} loopt nog maar {{ left }}."
  too_long: "Een timer duurt hoogstens {{ days }} dagen."
  full: "Er staan al {{ most }} timers en herinneringen. Annuleer er eerst een."
  passed: "Dat kan niet, want dat tijdstip is al voorbij."
  unknown_day: "Ik weet niet welke dag {{ day }} is."
  needs_a_time: "Daarvoor moet ik de tijd weten."
  needs_words: "Daarvoor moet ik weten waar ik je aan moet herinneren."
  needs_a_change: "Ik heb één ding nodig: de extra tijd, een nieuwe duur, of dat hij opnieuw moet starten."

words:
  timer_nouns: [timer, timers, kookwekker]
  reminder_nouns: [herinnering, herinneringen]
  alarm_nouns: [wekker, wekkers, alarm]
  articles: [de, het, een, mijn, onze]
  small: [de, het, een, mijn, onze, om, te, aan, voor]
  not_in_labels: [en, dan, maar, of, behalve, als, omdat, tot, na, ik, je, jij, hij, zij, we, is, zijn, staat, loopt, duurt,
    was, heb, heeft, had, wat, hoe, wie, waarom, voor, van, in, op, met, aan, uit, alle, zet, start,
    stop, nog, nieuwe, seconde, seconden, minuut, minuten, uur, timer, timers, wekker]
  leading_on: [voor, van, tot, vanaf, sinds, is, zijn, begint]
  errand_openings: [aan, om, dat, eh]
  no_errands: [wat, wanneer, waar, wie, hoe, als, zodra]
  beforehand: [dag voor, dagen voor, week voor, minuten voor, van tevoren]
  house_alarm: [het alarm]
  alarm_names: [wekker, wekkers, alarm, alarmen, wektijd, geen wekker]
  reminder_names: [herinnering, herinneringen, herinner me niet meer]
  many: [wekkers, alarmen, herinneringen, alle, al, beide]
  weekday_names: [doordeweekse, doordeweeks, werkdag]
  weekend_names: [weekend]
  waking: [wek me, wek mij, wek ons, gewekt worden]
  rising: [opstaan, wakker worden, wakker zijn]
  reminding: [herinner me, herinner mij, herinner ons, laat me niet vergeten]
  alerting: [waarschuw me, geef me een seintje]
  setting: [zet, zetten, stel, instellen, ik wil, ik moet]
  making: [maak, doe]
  correcting: [nee, liever, toch, ik bedoel]
  cancelling: [annuleer, annuleren, verwijder, verwijderen, wis, wissen, schrap, herinner me niet meer]
  turning_off: [uit, uitzetten, stop, stoppen, uitschakelen]
  skipping: [sla, overslaan, pauzeer, geen wekker]
  moving: [verzet, verzetten, verplaats, verplaatsen, verschuif, verander, veranderen, wijzig, wijzigen,
    vervroeg, herhaal]
  snoozing: [snooze, snoozen, sluimer, sluimeren, herinner me later, herinner me er later aan,
    herinner me opnieuw, laat me slapen]
  more_time: [nog, geef me]
  listing: [toon, noem, lees, vertel, laat zien]
  asking: [wat, welke, wanneer, hoe, hoe laat, hoeveel, waarom, is, zijn, heb ik, staat, staan]
  later: [later]
  earlier: [eerder, vroeger, vervroeg]
  towards: [naar, op, in, voor]
  openers: [om, aan, eraan, dat, voor, genaamd]
  new: [een, nieuwe, nog een]
  glue: [me, mij, hem, die, deze, er, van, met, over, maar, even, gezet, gaat, af, alleen]
  unsure: [behalve, als, omdat, of, was, had, ging, hij, zij, altijd]
  foreign: [vals alarm, wat is een]

expansion_rules:
  timers_set: "(zet|start|maak|stel|ik wil)"
  timers_to_set: "(zetten|starten|instellen|maken)"
  timers_a: "[nog] [een|de|het|mijn] [nieuw[e]|tweede]"
  timers_the: "[de|het|mijn|die|deze]"
  timers_noun: "(timer|kookwekker)"
  timers_cancel: "(annuleer|stop|verwijder|wis|beëindig)"
  timers_to_cancel: "(annuleren|stoppen|verwijderen|wissen|uitzetten)"
  timers_called: "(voor|genaamd|met de naam) {timers_label:label}"
  timers_by: "({length:was}|{timers_label:label})"
  timers_new: "<timers_a> [{timers_label:label}[ ]]<timers_noun>"
  timers_one: "<timers_the> [{timers_order:order}] [<timers_by>[ ]]<timers_noun> [[van|voor|genaamd] <timers_by>] [in [de|het] {area}]"
  timers_all: "[alle|al|beide] [de|mijn] {timers_plural:all} [in [de|het] {area}]"
  timers_any: "(<timers_one>|<timers_all>)"
  timers_clock: "[{day}[ ][{part}] [om|op]] {clock} [{part}] [[op|voor] {day}[ ][{part}]]"
  timers_time: "[[voor] ({repeat}|{period})] [[voor] {when}] [(voor|op) <timers_clock>] [{repeat}]"
  timers_then: "(<timers_clock>|{period}|{day}[ ][{part}])"
  timers_alarm: "(<timers_the> [{timers_order:order}] (wekker|alarm)|[alle|al] [de|mijn] {timers_alarm_plural:all}) [(van|voor|om) <timers_then>|genaamd {timers_label:label}]"
  timers_reminder: "(<timers_the> [{timers_order:order}] herinnering|[alle|al] [de|mijn] {timers_reminder_plural:all}) [(van|voor) <timers_then>|[om|aan|voor] {text}]"
  timers_how_long: "(hoe lang|hoeveel (tijd|minuten))"

lists:
  timers_label: {wildcard: true}
  timers_plural: {values: [{in: "(timers|kookwekkers)", out: true}]}
  timers_alarm_plural: {values: [{in: "(wekkers|alarmen)", out: true}]}
  timers_reminder_plural: {values: [{in: "herinneringen", out: true}]}
  timers_order:
    values:
      - {in: "eerste", out: first}
      - {in: "tweede", out: second}
      - {in: "derde", out: third}
      - {in: "vierde", out: fourth}
      - {in: "vijfde", out: fifth}
      - {in: "(laatste|nieuwste)", out: last}
      - {in: "[eerst]volgende", out: next}
  timers_last_when:
    values:
      - {in: "(<times_after> [<times_at>]|[op] {day}[ ][{part}] [<times_at>]|[{part}] <times_at> [[op] {day}[ ][{part}]])", out: true}
  timers_length_answer:
    values:
      - {in: "[doe maar] [voor|op] [ongeveer] ({length}|{number})", out: true}

intents:
  TimerSet:
    data:
      - sentences:
          - "<timers_set> <timers_new> [<timers_called>] [in|aan]"
          - "<timers_new> [<timers_called>] <timers_to_set>"
          - "[<timers_set>] <timers_new> [in|<timers_to_set>] [op|voor|van] {length} [<timers_called>] [in|<timers_to_set>]"
          - "[<timers_set>] <timers_a> <timers_noun> <timers_called> [op|voor|van] {length} [in|<timers_to_set>]"
          - "[<timers_set>] <timers_a> {length} <timers_noun> [<timers_called>]"
      - sentences:
          - "[<timers_set>] [er] nog (een|eentje) [<timers_called>] [op|voor|van] {length}"
          - "[<timers_set>] [er] nog (een|eentje) [(op|voor|van) {length}] <timers_called>"
        slots: {again: true}
  TimerCancel:
    data:
      - sentences: ["(<timers_cancel> <timers_any>|<timers_any> <timers_to_cancel>|zet <timers_any> uit)"]
      - sentences: ["(<timers_cancel> <timers_alarm>|<timers_alarm> <timers_to_cancel>|zet <timers_alarm> uit)"]
        slots: {kind: alarm}
      - sentences: ["(<timers_cancel> <timers_reminder>|<timers_reminder> <timers_to_cancel>)"]
        slots: {kind: reminder}
      - sentences: ["(annuleer|verwijder) (hem|die|dat) [maar]"]
        slots: {it: true}
      - sentences: ["[{timers_label:label}[ ]]timer uit"]
        slots: {terse: true}
      - sentences: ["wekker uit"]
        slots: {kind: alarm, terse: true}
  TimerPause:
    data:
      - sentences: ["(pauzeer <timers_any>|<timers_any> pauzeren|zet <timers_any> op pauze)"]
      - sentences: ["(pauzeer (hem|die)|zet (hem|die) op pauze)"]
        slots: {it: true}
  TimerResume:
    data:
      - sentences: ["(hervat <timers_any>|<timers_any> hervatten|laat <timers_any> (verder|door)[ ]lopen)"]
      - sentences: ["hervat (hem|die)"]
        slots: {it: true}
  TimerLengthen:
    data:
      - sentences:
          - "(verleng <timers_one> met {length}|<timers_one> met {length} verlengen)"
          - "(voeg {length} (toe aan <timers_one>|aan <timers_one> toe)|doe {length} bij <timers_one>)"
      - sentences: ["([doe er] [nog] {length} (erbij|bij|langer)|voeg {length} toe)"]
        slots: {it: true}
  TimerShorten:
    data:
      - sentences:
          - "(verkort <timers_one> met {length}|<timers_one> met {length} (verkorten|inkorten))"
          - "haal {length} van <timers_one> [af]"
      - sentences: ["({length} (minder|korter|eraf)|haal er {length} af)"]
        slots: {it: true}
  TimerRestart:
    data:
      - sentences:
          - "((herstart|reset) <timers_one>|start <timers_one> opnieuw)"
          - "(verander|wijzig) <timers_one> (naar|in) {length}"
      - sentences: ["(herstart hem|maak er [maar] {length} van)"]
        slots: {it: true}
  TimerStatus:
    data:
      - sentences:
          - "<timers_how_long> (loopt|duurt|heeft|moet) <timers_one> nog"
          - "<timers_how_long> [staat er|is er] nog [over] (op|voor) <timers_one>"
          - "(wanneer gaat <timers_one> [af]|loopt <timers_one> nog|toon <timers_all>)"
          - "((welke|hoeveel) timers (lopen er|staan er|heb ik)|loopt er [nog] een timer)"
      - sentences:
          - "(hoe laat|wanneer) (gaat|staat|is) <timers_alarm> [af]"
          - "((welke|hoeveel) wekkers (heb ik|staan er)|(heb ik|staat er) een wekker) [[voor] <timers_then>] [gezet|aan|staan]"
          - "(staat <timers_alarm> aan|toon <timers_alarm>)"
        slots: {kind: alarm}
      - sentences:
          - "((welke|hoeveel) herinneringen (heb ik|staan er)|heb ik [nog] herinneringen) [[voor] <timers_then>]"
          - "(wat zijn|toon|wanneer is) <timers_reminder>"
        slots: {kind: reminder}
      - sentences: ["hoe lang nog"]
        slots: {it: true}
      - sentences: ["hoe lang moet[en] (de|het) {timers_label:label} nog"]
        slots: {bare: true}
  ReminderSet:
    data:
      - sentences:
          - "herinner (me|mij|ons) [er[aan]] <timers_time> [[er]aan] [(om|dat) {text}]"
          - "(me|mij|ons) [er[aan]] <timers_time> [[er]aan] herinneren (om|dat) {text}"
          - "herinner (me|mij|ons) er[ ]aan [om] ([{repeat}] {timers_last_when}|{repeat}) {text}"
          - "help (me|mij|ons) <timers_time> herinneren (om|dat) {text}"
          - "<timers_set> <timers_a> herinnering [in] <timers_time> [(om|voor) {text}]"
      - sentences:
          - "herinner (me|mij|ons) [er] <timers_time> [er]aan {text}"
          - "(me|mij|ons) <timers_time> (aan {text} herinneren|herinneren aan {text})"
        slots: {fact: true}
  AlarmSet:
    data:
      - sentences:
          - "<timers_set> [{when}] <timers_a> (wekker|alarm) [in] <timers_time> [in]"
          - "<timers_a> (wekker|alarm) (<timers_time> <timers_to_set>|<timers_to_set> <timers_time>)"
          - "wekker (om|op|voor) <timers_clock>"
      - sentences:
          - "(wek (me|mij|ons) <timers_time>|maak (me|mij|ons) (<timers_time> wakker|wakker <timers_time>))"
          - "(me|mij|ons) <timers_time> (wekken|wakker maken)"
        slots: {waking: true}
      - sentences: ["[<timers_set>] [er] nog (een|eentje) (om|op|voor) <timers_clock>", "en [om|op|voor] <timers_clock>"]
        slots: {again: true}
