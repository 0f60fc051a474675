# Timers, reminders and alarms. The English file says what each key means.

replies:
  title: >-
    {% if kind == "reminder" %}Erinnerung{{ " „" ~ label ~ "“" if label }}
    {%- elif label %}{{ "Wecker" if kind == "alarm" else "Timer" }} „{{ label | capitalised }}“
    {%- elif kind == "alarm" %}Wecker{{ " für " ~ clock if clock }}
    {%- else %}Timer{{ " für " ~ say("times.length", units=units) if units }}{% endif %}
  set: 'Der {{ title if label else "Timer" }} ist auf {{ length }} gestellt.'
  reminder_set: "Ich erinnere dich {{ when }}: {{ label }}."
  alarm_set: 'Dein Wecker{{ " „" ~ label | capitalised ~ "“" if label }} klingelt {{ when }}.'
  timer_rings: 'Dein {{ title }} ist {% if is_late %}{{ ago }} abgelaufen{{ ", " ~ when if not is_near }}{% else %}abgelaufen{% endif %}.'
  reminder_rings: 'Hier ist {% if is_late %}eine Erinnerung von {{ ago }}{{ ", " ~ when if not is_near }}{% else %}deine Erinnerung{% endif %}: {{ label }}.'
  alarm_rings: '{% if is_late %}Dein {{ title }} hat {{ ago }} geklingelt{% else %}Das ist dein {{ title }}{% endif %}.'
  late_news: "Das ist von {{ ago }}. {{ text }}"
  is_running: "Dein {{ title }} läuft noch {{ left }}."
  is_paused: "Dein {{ title }} ist angehalten. Restzeit: {{ left }}."
  is_due: '{% if kind == "alarm" %}{% include "timers.alarm_set" %}{% else %}Deine {{ title }} kommt {{ within if is_near else when }}.{% endif %}'
  was_due: 'Dein{{ "e" if kind == "reminder" }} {{ title }} war {{ ago }} fällig.'
  every: "{{ every }} um {{ clock }}"
  next: "Das nächste Mal ist {{ when }}."
  is_snoozed: 'Dein{{ "e" if kind == "reminder" }} {{ title }} schlummert und meldet sich {{ within if is_near else when }} wieder.'
  count: 'Du hast {{ "mindestens " if at_least }}{{ count }} {{ {"timer": "Timer", "alarm": "Wecker", "reminder": "Erinnerungen"}[kind] if kind else "Timer, Erinnerungen und Wecker" }}. Hier sind die nächsten.'
  none_then: 'Du hast {{ days }} {{ "keine Erinnerung" if kind == "reminder" else "keinen Wecker" }}.'
  stopped: 'Dein{{ "e" if kind == "reminder" }} {{ title }} ist aus.'
  snoozed: 'Dein{{ "e" if kind == "reminder" }} {{ title }} meldet sich {{ within if is_near else when }} wieder.'
  nothing_rings: "Gerade klingelt nichts, was ich verschieben könnte."
  skipped: 'Dein{{ "e" if kind == "reminder" }} {{ title }} fällt {{ days }} aus.'
  skipped_all: "Insgesamt fallen {{ count }} aus."
  moved: 'Dein{{ "e" if kind == "reminder" }} {{ title }} {{ "kommt" if kind == "reminder" else "klingelt" }} jetzt {{ when }}.'
  other_days: "Die anderen Tage bleiben, wie sie waren."
  to_do: '{{ "die" if kind == "reminder" else "den" }} {{ title }}{{ " auf " ~ clock if clock }} {{ {"set": "stellen", "move": "verschieben", "snooze": "schlummern lassen", "skip": "einmal aussetzen"}[change] }}'
  for_good: '{{ "deine" if kind == "reminder" else "deinen" }} {{ title }}, {{ every }}, für immer löschen'
  cancel_all: 'alle {{ count }}{{ " " ~ {"timer": "Timer", "alarm": "Wecker", "reminder": "Erinnerungen"}[kind] if kind }} löschen'
  to_when: "Auf wann?"
  unknown_repeat: "So kann ich das nicht wiederholen. Stell es bitte neu."
  changed: >-
    Dein{{ "e" if kind == "reminder" }} {{ title }} {% if change in ["lengthen", "shorten"] %}ist um {{ length }} {{ "verlängert" if change == "lengthen" else "verkürzt" }}. Restzeit: {{ left }}.
    {%- elif change == "restart" %}ist neu gestartet. Restzeit: {{ left }}.
    {%- else %}{{ {"cancel": "ist gelöscht", "pause": "ist angehalten", "resume": "läuft weiter"}[change] }}.{% endif %}
  changed_all: 'Alle {{ count }} {{ {"cancel": "sind gelöscht", "pause": "sind angehalten", "resume": "laufen weiter"}[change] or "sind geändert" }}.'
  none: >-
    Es gibt {{ "keine" if kind == "reminder" else "keinen" }} {% if says_more %}{{ {"timer": "solchen Timer", "alarm": "solchen Wecker", "reminder": "solche Erinnerung"}[kind] }}
    {%- else %}{{ "laufenden " if change == "pause" else "angehaltenen " if change == "resume" }}{{ title }}{% endif %}{{ " im Raum " ~ room if room }}.
  several: 'Was ist gemeint: {{ choices | join(" oder ") }}?'
  choice: '{{ "die" if kind == "reminder" else "der" }} {{ ["", "erste ", "zweite ", "dritte ", "vierte ", "fünfte "][place] }}{{ title }}'
  action: >-
    {{ "alle " ~ {"timer": "Timer", "alarm": "Wecker", "reminder": "Erinnerungen"}[kind] if all else ("die " if kind == "reminder" else "den ") ~ title }}
    {% if change in ["lengthen", "shorten"] %}um {{ length }} {{ "verlängern" if change == "lengthen" else "verkürzen" }}
    {%- elif length %}auf {{ length }} stellen
    {%- else %}{{ {"cancel": "löschen", "pause": "anhalten", "resume": "fortsetzen", "restart": "neu starten"}[change] }}{% endif %}
  how_long: "Für wie lange?"
  of_what: "Woran soll ich dich erinnern?"
  when: "Wann?"
  what_time: "Um wie viel Uhr?"
  which_half: "Morgens, nachmittags oder abends?"
  which_day: "An welchem Tag?"
  no_length: "Ein Timer braucht mindestens eine Sekunde."
  no_such_date: "Dieses Datum gibt es nicht."
  too_short: "Dein {{ title }} läuft nur noch {{ left }}."
  too_long: "Ein Timer kann höchstens {{ days }} Tage laufen."
  full: "Es sind schon {{ most }} Timer und Erinnerungen gestellt. Lösche bitte zuerst etwas davon."
  passed: "Das geht nicht, denn diese Zeit ist schon vorbei."
  unknown_day: "Ich weiß nicht, welcher Tag mit {{ day }} gemeint ist."
  needs_a_time: "Dafür brauche ich die Uhrzeit."
  needs_words: "Dafür muss ich wissen, woran ich dich erinnern soll."
  needs_a_change: "Sag mir genau eines: die zusätzliche Zeit, eine neue Dauer oder dass ich neu starten soll."

words:
  timer_nouns: [timer]
  reminder_nouns: [erinnerung, erinnerungen]
  alarm_nouns: [wecker, alarm]
  articles: [der, die, das, den, dem, des, ein, eine, einen, einem, mein, meine, meinen, meinem]
  small: [der, die, das, den, dem, ein, eine, einen, mein, meine, meinen, an, zu, für]
  not_in_labels: [und, dann, aber, oder, außer, wenn, weil, bis, nach, vor, ich, mir, du, er, sie, es,
    wir, ist, sind, läuft, dauert, war, habe, hat, hatte, was, wie, wer, warum, welcher, für, von, in, im, auf, um,
    mit, an, aus, alle, allen, stell, stelle, starte, lösche, stoppe, neuen, noch, sekunde, sekunden,
    minute, minuten, stunde, stunden, timer, wecker]
  leading_on: [für, von, vom, bis, ab, seit, vor, ist, sind, beginnt]
  errand_openings: [an, ans, daran, dass, äh, ähm]
  no_errands: [was, wann, wo, wer, wie, ob, wenn, falls, sobald]
  beforehand: [minuten vor, stunde vor, stunden vor, tag vor, tage vor, woche vor, vorher]
  house_alarm: [alarm]
  alarm_names: [wecker, weckers, alarm, alarme, weckruf, weckzeit, weckzeiten, kein wecker, keinen wecker]
  reminder_names: [erinnerung, erinnerungen, erinnere mich nicht mehr]
  many: [alarme, erinnerungen, weckzeiten, alle, beide, sämtliche]
  weekday_names: [werktags, wochentags, werktag]
  weekend_names: [wochenende, wochenend]
  waking: [weck mich, wecke mich, weck uns, wecke uns, geweckt werden]
  rising: [aufstehen, aufwachen, wach sein]
  reminding: [erinnere mich, erinner mich, erinnere uns, erinnert werden]
  alerting: [sag mir bescheid, gib mir bescheid, benachrichtige mich]
  setting: [stell, stelle, stellen, setz, setze, erstell, erstelle, erstellen, einstellen, richte,
    ich brauche, ich möchte, ich will, ich muss]
  making: [mach, mache]
  correcting: [nein, lieber, doch, ich meinte, besser]
  cancelling: [lösch, lösche, löschen, entferne, entfernen, streich, streiche, erinnere mich nicht mehr]
  turning_off: [aus, ausschalten, ausmachen, abstellen, stopp, stoppe, beende, deaktiviere, deaktivieren]
  skipping: [überspring, überspringe, überspringen, aussetzen, ausfallen, ausfallen lassen, auslassen,
    pausiere, pausieren, kein wecker, keinen wecker]
  moving: [verschieb, verschiebe, verschieben, verleg, verlege, verlegen, änder, ändere, ändern, umstellen,
    wiederhole]
  snoozing: [schlummern, schlummer, schlummere, snooze, erinnere mich später, erinnere mich nochmal,
    erinnere mich noch einmal, weck mich nochmal, weck mich später, lass mich schlafen]
  more_time: [noch, gib mir]
  listing: [zeig, zeige, nenn, nenne, lies, liste, sag mir]
  asking: [was, welche, welcher, wann, wie, wo, warum, wie viele, um wie viel uhr, ist, sind, habe ich,
    hab ich, gibt es]
  later: [später, nach hinten]
  earlier: [früher, vor, nach vorne, eher]
  towards: [auf, zu]
  openers: [an, ans, daran, dass, für, namens]
  new: [ein, eine, einen, neuen, neue, noch einen]
  glue: [mir, uns, ihn, es, sie, des, meinem, meines, von, vom, um, am, im, mal, lass, gestellt, gestellten,
    klingelt, klingeln, stehen, steht, anstehen, nur, daraus, draus, nochmal]
  unsure: [außer, aber, wenn, falls, weil, oder, war, hat, hatte, er, immer]
  foreign: [alarmanlage, falscher alarm, was ist ein, was ist eine]

expansion_rules:
  timers_set: "(stell[e]|setz[e]|start[e]|erstell[e]|mach[e]|ich (brauche|möchte|will)) [mir|uns]"
  timers_to_set: "(stellen|setzen|starten|erstellen|einstellen|machen)"
  timers_a: "[noch] [ein[e[n]]|den|meinen] [neue[n]|weitere[n]|zweite[n]]"
  timers_the: "[de(r|n|m|s)|die|mein[e[n|m|r|s]]|diese[n|m|r]]"
  timers_cancel: "(lösch[e]|entfern[e]|stopp[e]|beend[e]|streich[e])"
  timers_to_cancel: "(löschen|entfernen|stoppen|beenden|abbrechen|ausschalten|ausmachen|abstellen)"
  timers_called: "(für|namens|mit [dem] namen) {timers_label:label}"
  timers_by: "({length:was}|{timers_label:label})"
  timers_new: "<timers_a> [{timers_label:label}[ ]]timer"
  timers_one: "<timers_the> [{timers_order:order}] [<timers_by>[ ]]timer[s] [[für|namens|über|von] <timers_by>] [(in [der|dem]|im) {area}]"
  timers_all: "{timers_every:all} [meine] [<timers_by>[ ]]timer [(in [der|dem]|im) {area}]"
  timers_any: "(<timers_one>|<timers_all>)"
  timers_clock: "[{day}[ ][{part}] [um|auf]] {clock} [{part}] [[am|für] {day}[ ][{part}]]"
  timers_time: "[[für] ({repeat}|{period})] [[für] {when}] [(für|auf) (<timers_clock>|{length})] [{repeat}]"
  timers_then: "(<timers_clock>|{period}|{day}[ ][{part}])"
  timers_alarm: "(<timers_the>|{timers_every:all} [meine]) [{timers_order:order}] [{clock}] (wecker|alarm[e]) [(für|um|von|am) <timers_then>|{when}|[für|namens] {timers_label:label}]"
  timers_reminder: "(<timers_the> [{timers_order:order}] erinnerung|[alle] [meine|die] {timers_reminder_plural:all}) [(für|um|von|am) <timers_then>|[an|für] {text}]"
  timers_how_long: "wie (lange|viel zeit|viele minuten)"

lists:
  timers_label: {wildcard: true}
  timers_every: {values: [{in: "(alle|beide|sämtliche)", out: true}]}
  timers_reminder_plural: {values: [{in: "erinnerungen", out: true}]}
  timers_order:
    values:
      - {in: "erste[n|r]", out: first}
      - {in: "zweite[n|r]", out: second}
      - {in: "dritte[n|r]", out: third}
      - {in: "vierte[n|r]", out: fourth}
      - {in: "fünfte[n|r]", out: fifth}
      - {in: "(letzte|neueste)[n|r]", out: last}
      - {in: "nächste[n|r]", out: next}
  timers_last_when:
    values:
      - {in: "(<times_after> [<times_at>]|[am] {day}[ ][{part}] [<times_at>]|[{part}] <times_at> [[am] {day}[ ][{part}]])", out: true}
  timers_length_answer:
    values:
      - {in: "[sagen wir] [für|auf] [etwa] ({length}|{number})", out: true}

intents:
  TimerSet:
    data:
      - sentences:
          - "<timers_set> <timers_new> [<timers_called>] [ein]"
          - "[mir] <timers_new> [<timers_called>] <timers_to_set>"
          - "<timers_set> <timers_new> auf {number}"
          - "[<timers_set>|mir] <timers_new> [auf|für|über|von] {length} [<timers_called>] [ein|<timers_to_set>]"
          - "[<timers_set>|mir] <timers_a> timer <timers_called> [auf|für|über] {length} [ein|<timers_to_set>]"
          - "[<timers_set>|mir] <timers_a> {length} [{timers_label:label}[ ]]timer [<timers_called>] [ein|<timers_to_set>]"
      - sentences:
          - "[<timers_set>] [noch] einen [<timers_called>] [auf|für|über] {length}"
          - "[<timers_set>] noch einen [(auf|für|über) {length}] <timers_called>"
        slots: {again: true}
  TimerCancel:
    data:
      - sentences:
          - "(<timers_cancel> <timers_any>|<timers_any> <timers_to_cancel>)"
          - "(brich <timers_any> ab|(schalt[e]|mach[e]|stell[e]) <timers_any> (aus|ab))"
      - sentences:
          - "(<timers_cancel> <timers_alarm>|<timers_alarm> <timers_to_cancel>)"
          - "(schalt[e]|mach[e]|stell[e]) <timers_alarm> (aus|ab)"
        slots: {kind: alarm}
      - sentences: ["(<timers_cancel> <timers_reminder>|<timers_reminder> <timers_to_cancel>)"]
        slots: {kind: reminder}
      - sentences: ["(lösch[e] (ihn|sie|den|das) [wieder]|brich (ihn|den) [wieder] ab)"]
        slots: {it: true}
      - sentences: ["[{timers_label:label}[ ]]timer (aus|stopp)"]
        slots: {terse: true}
      - sentences: ["wecker aus"]
        slots: {kind: alarm, terse: true}
  TimerPause:
    data:
      - sentences: ["(pausier[e] <timers_any>|halt[e] <timers_any> an|<timers_any> (pausieren|anhalten))"]
      - sentences: ["(pausier[e] (ihn|den)|halt[e] (ihn|den) an)"]
        slots: {it: true}
  TimerResume:
    data:
      - sentences: ["(setz[e] <timers_any> fort|lass <timers_any> weiterlaufen|<timers_any> (fortsetzen|weiter[laufen lassen]))"]
      - sentences: ["(setz[e] (ihn|den) fort|lass (ihn|den) weiterlaufen)"]
        slots: {it: true}
  TimerLengthen:
    data:
      - sentences:
          - "((verlänger[e]|erhöh[e]) <timers_one> um {length}|<timers_one> um {length} (verlängern|erhöhen))"
          - "füg[e] ({length} (zu|zum) <timers_one>|<timers_one> {length}) hinzu"
      - sentences: ["(noch {length} (mehr|dazu|länger)|{length} (mehr|länger)|verlänger[e] [ihn] um {length})"]
        slots: {it: true}
  TimerShorten:
    data:
      - sentences:
          - "((verkürz[e]|verringer[e]) <timers_one> um {length}|<timers_one> um {length} (verkürzen|verringern))"
          - "zieh[e] {length} (von|vom) <timers_one> ab"
      - sentences: ["({length} (weniger|kürzer)|verkürz[e] [ihn] um {length})"]
        slots: {it: true}
  TimerRestart:
    data:
      - sentences:
          - "(start[e] <timers_one> neu|<timers_one> (neu starten|zurücksetzen)|setz[e] <timers_one> zurück)"
          - "(änder[e] <timers_one> auf {length}|<timers_one> auf {length} ändern)"
      - sentences: ["(start[e] ihn neu|lieber {length}|mach[e] {length} (daraus|draus))"]
        slots: {it: true}
  TimerStatus:
    data:
      - sentences: ["ist (der|mein) timer [schon|noch] (aus|an|fertig|abgelaufen|durch)"]
      - sentences:
          - "<timers_how_long> (läuft|dauert|geht|hat|braucht) <timers_one> noch"
          - "<timers_how_long> (ist|bleibt) [noch] (auf|bei|beim|für) <timers_one> [noch] [übrig]"
          - "(wann (klingelt|endet) <timers_one>|läuft <timers_one> noch|<timers_one> status)"
          - "((welche|wie viele) timer (laufen|gibt es|habe ich|sind gestellt) [gerade|noch]|läuft [gerade|noch] ein timer|zeig[e] [mir] [alle|meine|die] timer)"
      - sentences:
          - "(wann|um wie viel uhr) (klingelt|geht|ist) <timers_alarm>"
          - "[auf (wann|wie viel uhr)] (ist|steht) [ein] <timers_alarm> gestellt"
          - "(welche|wie viele) wecker (habe ich|sind|gibt es) [für <timers_then>] [gestellt]"
          - "habe ich [für <timers_then>] einen wecker [gestellt]"
          - "zeig[e] [mir] <timers_alarm>"
        slots: {kind: alarm}
      - sentences:
          - "((welche|wie viele) erinnerungen (habe ich|gibt es)|habe ich erinnerungen) [[für] <timers_then>]"
          - "(zeig[e] [mir]|was sind|wann (ist|kommt)) <timers_reminder>"
        slots: {kind: reminder}
      - sentences: ["wie lange [läuft er] noch"]
        slots: {it: true}
      - sentences: ["<timers_how_long> (brauch(t|en)|ha(t|ben)) (der|die|das) {timers_label:label} noch"]
        slots: {bare: true}
  ReminderSet:
    data:
      - sentences:
          - "erinner[e] (mich|uns) <timers_time> [(daran|dran) [{text}]]"
          - "erinner[e] (mich|uns) <timers_time> (daran|dran) dass {text}"
          - "erinner[e] (mich|uns) (daran|dran) ([{repeat}] {timers_last_when}|{repeat}) {text}"
          - "(mich|uns) <timers_time> (daran|dran) erinnern {text}"
          - "<timers_set> <timers_a> erinnerung <timers_time> [[an|für] {text}]"
      - sentences:
          - "erinner[e] (mich|uns) <timers_time> [an|ans] {text}"
          - "(mich|uns) <timers_time> (an|ans) {text} erinnern"
        slots: {fact: true}
  AlarmSet:
    data:
      - sentences:
          - "<timers_set> [{when}] <timers_a> (wecker|alarm) <timers_time> [ein]"
          - "[mir] <timers_a> (wecker|alarm) <timers_time> <timers_to_set>"
          - "wecker (für|auf|um) <timers_clock>"
      - sentences:
          - "weck[e] (mich|uns) <timers_time> [auf]"
          - "(mich|uns) <timers_time> [auf]wecken"
        slots: {waking: true}
      - sentences: ["[<timers_set>] noch einen (für|auf|um) <timers_clock>", "und [für|auf|um] <timers_clock>"]
        slots: {again: true}
