# Timers, reminders and alarms. The English file says what each key means.

replies:
  title: >-
    {{ {"timer": "temporizador", "alarm": "alarma", "reminder": "recordatorio"}[kind] }}
    {%- if label %} «{{ label }}»
    {%- elif kind == "alarm" and clock %} de {{ "la" if clock[:2] == "1:" else "las" }} {{ clock }}
    {%- elif units %} de {{ say("times.length", units=units) }}{% endif %}
  set: 'He puesto {{ "el " ~ title if label else "un temporizador" }} de {{ length }}.'
  reminder_set: "Te lo recordaré {{ when }}: {{ label }}."
  alarm_set: 'Tu alarma{{ " «" ~ label ~ "»" if label }} sonará {{ when }}.'
  timer_rings: 'Tu {{ title }} {% if is_late %}terminó {{ ago }}{{ ", " ~ when if not is_near }}{% else %}ha terminado{% endif %}.'
  reminder_rings: 'Aquí tienes {% if is_late %}un recordatorio de {{ ago }}{{ ", " ~ when if not is_near }}{% else %}tu recordatorio{% endif %}: {{ label }}.'
  alarm_rings: '{% if is_late %}Tu {{ title }} sonó {{ ago }}{% else %}Es tu {{ title }}{% endif %}.'
  late_news: "Esto es de {{ ago }}. {{ text }}"
  is_running: "Tu {{ title }} termina {{ within }}."
  is_paused: "Tu {{ title }} está en pausa, a falta de {{ left }}."
  is_due: '{% if kind == "alarm" %}{% include "timers.alarm_set" %}{% else %}Tu {{ title }} sonará {{ within if is_near else when }}.{% endif %}'
  was_due: "Tu {{ title }} tenía que sonar {{ ago }}."
  every: '{{ every }} a {{ "la" if clock[:2] == "1:" else "las" }} {{ clock }}'
  next: "La próxima vez es {{ when }}."
  is_snoozed: 'Tu {{ title }} está {{ "pospuesta" if kind == "alarm" else "pospuesto" }} y volverá a sonar {{ within if is_near else when }}.'
  count: 'Tienes {{ "al menos " if at_least }}{{ count }} {{ {"timer": "temporizadores", "alarm": "alarmas", "reminder": "recordatorios"}[kind] if kind else "temporizadores, recordatorios y alarmas" }}. Esto es lo próximo.'
  none_then: 'No tienes {{ "ninguna alarma" if kind == "alarm" else "ningún recordatorio" }} {{ days }}.'
  stopped: "He apagado tu {{ title }}."
  snoozed: "Tu {{ title }} volverá a sonar {{ within if is_near else when }}."
  nothing_rings: "No está sonando nada, así que no hay nada que posponer."
  skipped: "Tu {{ title }} no sonará {{ days }}."
  skipped_all: "En total, {{ count }} no sonarán."
  moved: "Tu {{ title }} sonará ahora {{ when }}."
  other_days: "Los demás días no cambian."
  to_do: '{{ {"set": "poner", "move": "cambiar", "snooze": "posponer", "skip": "saltar una vez"}[change] }} {{ "la" if kind == "alarm" else "el" }} {{ title }}{{ (" a la " if clock[:2] == "1:" else " a las ") ~ clock if clock }}'
  for_good: "cancelar para siempre tu {{ title }}, que suena {{ every }}"
  cancel_all: 'cancelar {{ "las" if kind == "alarm" else "los" }} {{ count }}{{ " " ~ {"timer": "temporizadores", "alarm": "alarmas", "reminder": "recordatorios"}[kind] if kind }}'
  to_when: "¿Para cuándo?"
  unknown_repeat: "No puedo repetirlo así. Hay que programarlo de nuevo."
  changed: >-
    {% if change in ["lengthen", "shorten"] %}He {{ "añadido" if change == "lengthen" else "quitado" }} {{ length }} a tu {{ title }}. Tiempo restante: {{ left }}.
    {%- elif change == "restart" %}He reiniciado tu {{ title }}. Termina {{ within }}.
    {%- else %}He {{ {"cancel": "cancelado", "pause": "pausado", "resume": "reanudado"}[change] }} tu {{ title }}.{% endif %}
  changed_all: 'He {{ {"cancel": "cancelado", "pause": "pausado", "resume": "reanudado"}[change] or "cambiado" }} {{ count }} en total.'
  none: >-
    No hay {{ "ninguna" if kind == "alarm" else "ningún" }} {% if says_more %}{{ say("timers.title", kind=kind) }} así
    {%- else %}{{ title }}{{ " en marcha" if change == "pause" else " en pausa" if change == "resume" }}{% endif %}{{ " en " ~ room if room }}.
  several: '¿Cuál: {{ choices | join(", o ") }}?'
  choice: '{{ (["la", "la primera", "la segunda", "la tercera", "la cuarta", "la quinta"] if kind == "alarm" else ["el", "el primer", "el segundo", "el tercer", "el cuarto", "el quinto"])[place] }} {{ title }}'
  action: >-
    {% set it = {"timer": "todos los temporizadores", "alarm": "todas las alarmas", "reminder": "todos los recordatorios"}[kind] if all else ("la " if kind == "alarm" else "el ") ~ title %}
    {%- if change in ["lengthen", "shorten"] %}{{ "alargar" if change == "lengthen" else "acortar" }} {{ length }} {{ it }}
    {%- elif length %}poner {{ it }} en {{ length }}
    {%- else %}{{ {"cancel": "cancelar", "pause": "pausar", "resume": "reanudar", "restart": "reiniciar"}[change] }} {{ it }}{% endif %}
  how_long: "¿De cuánto tiempo?"
  of_what: "¿Qué quieres que te recuerde?"
  when: "¿Cuándo?"
  what_time: "¿A qué hora?"
  which_half: "¿De la mañana o de la tarde?"
  which_day: "¿Qué día?"
  no_length: "Un temporizador dura al menos un segundo."
  no_such_date: "Esa fecha no existe."
  too_short: "No puedo, porque tu {{ title }} está a solo {{ left }} de terminar."
  too_long: "Un temporizador dura como mucho {{ days }} días."
  full: "Ya hay {{ most }} temporizadores y recordatorios. Primero hay que cancelar uno."
  passed: "No puedo, porque esa hora ya ha pasado."
  unknown_day: "No sé qué día es {{ day }}."
  needs_a_time: "Necesito saber la hora."
  needs_words: "Necesito saber qué tengo que recordarte."
  needs_a_change: "Necesito una sola cosa: el tiempo que añadir, una nueva duración o reiniciarlo."

words:
  timer_nouns: [temporizador, temporizadores]
  reminder_nouns: [recordatorio, recordatorios]
  alarm_nouns: [alarma, alarmas, despertador]
  articles: [el, la, los, las, un, una, de, del, mi, mis]
  small: [el, la, los, las, un, una, de, del, mi, mis, a, para]
  not_in_labels: ["y", luego, pero, o, excepto, si, cuando, después, antes, yo, he, ha, es, son, era,
    está, que, cómo, quién, para, por, en, todos, todas, pon, cancela, segundo, segundos, minuto,
    minutos, hora, horas, temporizador, temporizadores, pausa]
  leading_on: [para, de, del, hasta, desde, antes, es, son, empieza]
  errand_openings: [que, de, eh]
  no_errands: [cuando, si, dónde, cómo, cuál, quién, en cuanto]
  beforehand: [minutos antes, hora antes, horas antes, día antes, días antes, semana antes]
  house_alarm: [la alarma]
  alarm_names: [alarma, alarmas, despertador, no me despiertes, no nos despiertes, sin alarma]
  reminder_names: [recordatorio, recordatorios, aviso, avisos, deja de recordarme, no me recuerdes más]
  many: [alarmas, recordatorios, avisos, todos, todas]
  weekday_names: [entre semana, diario]
  weekend_names: [fin de semana]
  waking: [despiértame, despiértanos, despertarme, que me despiertes]
  rising: [levantarme, estar despierto, estar despierta]
  reminding: [recuérdame, recuérdanos, que me recuerdes]
  alerting: [avísame, avísanos, que me avises]
  setting: [pon, ponme, poner, crea, crear, programa, programar, activa, configura, añade, quiero, necesito,
    tengo que]
  making: [haz, ponla, ponlo, que sea]
  correcting: ["no", mejor, en realidad]
  cancelling: [cancela, cancelar, borra, borrar, elimina, eliminar, quita, quitar, anula, deja de recordarme,
    no me recuerdes más]
  turning_off: [apaga, apagar, detén, detener, desactiva, desactivar, silencia]
  skipping: [salta, sáltate, saltar, sáltala, omite, omitir, suspende, no me despiertes, no nos despiertes,
    sin alarma]
  moving: [cambia, cambiar, cámbiala, cámbialo, mueve, mover, muévela, muévelo, pasa, pásala, pásalo, retrasa,
    retrasar, retrásala, retrásalo, atrasa, adelanta, adelantar, adelántala, adelántalo, aplaza, repite,
    repítela]
  snoozing: [pospón, posponer, posponla, posponlo, recuérdamelo, recuérdamelo luego, recuérdamelo más tarde,
    déjame dormir]
  more_time: [más, otros, dame]
  listing: [muestra, muéstrame, dime, lista, lee, léeme, enséñame]
  asking: [qué, cuál, cuáles, cuándo, cuántas, cuántos, cómo, por qué, a qué hora, hay, tengo, está, es]
  later: [más tarde, después, retrasa, retrasar, retrásala, retrásalo, atrasa, aplaza]
  earlier: [más temprano, antes, adelanta, adelantar, adelántala, adelántalo]
  towards: [a, al, para]
  openers: [de, para, que, sobre, llamada, llamado]
  new: [un, una, nuevo, nueva, otro, otra]
  glue: [me, lo, en, por, este, esta, ese, esa, puesta, puestas, puesto, pendientes, programada, programadas,
    suena, solo, otra vez]
  unsure: [excepto, menos, salvo, pero, si, porque, o, era, sonó, siempre]
  foreign: [alarma de incendios, alarma de la casa, alarma del coche, falsa alarma, qué es un, qué es una]

expansion_rules:
  timers_set: "(pon[er|ga][me]|crea[r]|inicia[r]|programa[r]|activa[r]|configura[r]|quiero|necesito)"
  timers_a: "[un[a]|el|la|mi|otr(o|a)] [nuev(o|a)]"
  timers_the: "[el|la|mi|es[t](e|a)|del|al]"
  timers_noun: "(temporizador|cuenta (atrás|regresiva)|timer)"
  timers_cancel: "(cancela[r]|borra[r]|elimina[r]|quita[r]|para[r]|detén|detener|apaga[r]|anula[r]|desactiva[r])"
  timers_called: "[para|llamad(o|a)] {timers_label:label}"
  timers_one: "<timers_the> [{timers_order:order}] <timers_noun> [de {length:was}|<timers_called>] [(en|de|del) [el|la] {area}]"
  timers_all: "[todos] [los|mis] {timers_plural:all} [(en|de|del) [el|la] {area}]"
  timers_any: "(<timers_one>|<timers_all>)"
  timers_clock: "[[el] {day} [{part}] [a]] {clock} [{part}] [[de|del|el] {day} [{part}]]"
  timers_time: "[[para] ({repeat}|{period})] [[para] {when}] [para <timers_clock>] [{repeat}]"
  timers_then: "(<timers_clock>|{period}|[el] {day} [{part}])"
  timers_alarm: "(<timers_the> [{timers_order:order}] (alarma|despertador)|[todas] [las|mis] {timers_alarm_plural:all}) [(de|del|para|a) <timers_then>|llamada {timers_label:label}]"
  timers_reminder: "(<timers_the> [{timers_order:order}] recordatorio|[todos] [los|mis] {timers_reminder_plural:all}) [(de|del|para) <timers_then>|[de|para] {text}]"
  timers_how_long: "cuánto [tiempo] [le[s]] (queda|falta)"

lists:
  timers_label: {wildcard: true}
  timers_plural: {values: [{in: "temporizadores", out: true}]}
  timers_alarm_plural: {values: [{in: "alarmas", out: true}]}
  timers_reminder_plural: {values: [{in: "recordatorios", out: true}]}
  timers_order:
    values:
      - {in: "primer[o|a]", out: first}
      - {in: "segund(o|a)", out: second}
      - {in: "tercer[o|a]", out: third}
      - {in: "cuart(o|a)", out: fourth}
      - {in: "quint(o|a)", out: fifth}
      - {in: "últim(o|a)", out: last}
      - {in: "(próxim(o|a)|siguiente)", out: next}
  timers_last_when:
    values:
      - {in: "(<times_after> [<times_at>]|([el] {day} [{part}]|{part}) [<times_at>]|<times_at> [[el] {day} [{part}]])", out: true}
  timers_length_answer:
    values:
      - {in: "[digamos] [de|para|por] [unos|unas] ({length}|{number})", out: true}

intents:
  TimerSet:
    data:
      - sentences:
          - "<timers_set> <timers_a> <timers_noun> [<timers_called>]"
          - "[<timers_set>] <timers_a> <timers_noun> [de|para|por|en|a] {length} [(para|llamad(o|a)) {timers_label:label}]"
          - "(<timers_set> <timers_a> <timers_noun> <timers_called>|<timers_noun> (para|de) {timers_label:label}) [de|para|por|en|a] {length}"
      - sentences:
          - "[<timers_set>] otro [para {timers_label:label}] [de] {length}"
          - "[<timers_set>] otro [de {length}] para {timers_label:label}"
        slots: {again: true}
  TimerCancel:
    data:
      - sentences: ["<timers_cancel> <timers_any>"]
      - sentences: ["<timers_cancel> <timers_alarm>"]
        slots: {kind: alarm}
      - sentences: ["<timers_cancel> <timers_reminder>"]
        slots: {kind: reminder}
      - sentences: ["(cancéla|bórra|elimína)(lo|la)"]
        slots: {it: true}
  TimerPause:
    data:
      - sentences: ["(pausa[r] <timers_any>|pon[er] (en pausa <timers_any>|<timers_any> en pausa))"]
      - sentences: ["(páusalo|ponlo en pausa)"]
        slots: {it: true}
  TimerResume:
    data:
      - sentences: ["(reanuda[r]|continúa[r]|retoma[r]) <timers_any>"]
      - sentences: ["reanúdalo"]
        slots: {it: true}
  TimerLengthen:
    data:
      - sentences:
          - "(añad(e|ir)|agrega[r]|suma[r])[le] {length} [más] [a] <timers_one>"
          - "(alarga[r]|aumenta[r]|amplía[r]) <timers_one> [en] {length}"
      - sentences: ["((añade|agrega|suma)[le] {length} [más]|{length} más)"]
        slots: {it: true}
  TimerShorten:
    data:
      - sentences:
          - "(quita[r]|resta[r])[le] {length} [a|de] <timers_one>"
          - "(acorta[r]|reduc(e|ir)) <timers_one> [en] {length}"
      - sentences: ["((quita|resta)[le] {length}|{length} menos)"]
        slots: {it: true}
  TimerRestart:
    data:
      - sentences: ["reinicia[r] <timers_one>", "cambia[r] <timers_one> a {length}"]
      - sentences: ["(reinícialo|mejor [de] {length}|cámbialo a {length})"]
        slots: {it: true}
  TimerStatus:
    data:
      - sentences:
          - "<timers_how_long> [[a|en|de|para] <timers_any>]"
          - "(cómo va[n]|cuándo (suena|termina)|estado [de]|muestra[me]) <timers_any>"
          - "((qué|cuántos) temporizadores (hay|tengo)|hay algún temporizador) [activo[s]|en marcha|puesto[s]]"
      - sentences:
          - "((a qué hora|cuándo) (suena|es|está [puest(o|a)]|tengo)|cuál[es] (es|son)|muestra[me]) <timers_alarm>"
          - "((qué|cuántas) alarmas (tengo|hay)|(tengo|hay) [alguna|una] alarma[s]) [puesta[s]] [[para] <timers_then>]"
        slots: {kind: alarm}
      - sentences:
          - "(cuáles son|cuándo es|muestra[me]|dime) <timers_reminder>"
          - "((qué|cuántos) recordatorios (tengo|hay)|(tengo|hay) [algún] recordatorio[s]) [[para] <timers_then>]"
        slots: {kind: reminder}
      - sentences: ["cuánto [tiempo] le[s] (queda|falta) (a|al) {timers_label:label}"]
        slots: {bare: true}
  ReminderSet:
    data:
      - sentences:
          - "[{when}] (recuérda|recordar)(me|nos) <timers_time> [que {text}]"
          - "<timers_set> <timers_a> recordatorio <timers_time> [(para|de) {text}]"
          - "[{when}] (recuérda|recordar)(me|nos) <timers_time> {text}"
          - "[{when}] (avísa|avisar)(me|nos) <timers_time> (para|de [que]) {text}"
  AlarmSet:
    data:
      - sentences:
          - "[{when}] <timers_set> <timers_a> (alarma|despertador) <timers_time>"
          - "alarma (a|para) <timers_clock>"
      - sentences: ["[{when}] (despiérta|despertar)(me|nos) <timers_time>"]
        slots: {waking: true}
      - sentences: ["[<timers_set>] otra (a|para) <timers_clock>", "y [a|para] <timers_clock>"]
        slots: {again: true}
