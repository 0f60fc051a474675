# Timers, reminders and alarms. The English file says what each key means.

replies:
  title: >-
    {{ {"timer": "temporizador", "alarm": "alarme", "reminder": "lembrete"}[kind] }}
    {%- if label %} “{{ label }}”
    {%- elif kind == "alarm" and clock %} {{ "da" if clock[:2] in ["0:", "1:"] else "das" }} {{ clock }}
    {%- elif units %} de {{ say("times.length", units=units) }}{% endif %}
  set: '{{ "O " ~ title ~ " foi" if label else "Temporizador" }} definido para {{ length }}.'
  reminder_set: "Vou lembrar {{ when }}: {{ label }}."
  alarm_set: 'O alarme{{ " “" ~ label ~ "”" if label }} vai tocar {{ when }}.'
  timer_rings: 'O {{ title }} terminou{% if is_late %} {{ ago }}{{ ", " ~ when if not is_near }}{% endif %}.'
  reminder_rings: 'Aqui está {% if is_late %}um lembrete de {{ ago }}{{ ", " ~ when if not is_near }}{% else %}o seu lembrete{% endif %}: {{ label }}.'
  alarm_rings: '{% if is_late %}O {{ title }} tocou {{ ago }}{% else %}É o seu {{ title }}{% endif %}.'
  late_news: "Isto é de {{ ago }}. {{ text }}"
  is_running: "O {{ title }} termina {{ within }}."
  is_paused: "O {{ title }} está em pausa, a {{ left }} do fim."
  is_due: '{% if kind == "alarm" %}{% include "timers.alarm_set" %}{% else %}O {{ title }} vai tocar {{ within if is_near else when }}.{% endif %}'
  was_due: "O {{ title }} devia ter tocado {{ ago }}."
  every: '{{ every }} {{ "à" if clock[:2] in ["0:", "1:"] else "às" }} {{ clock }}'
  next: "A próxima vez é {{ when }}."
  is_snoozed: "O {{ title }} foi adiado e volta a tocar {{ within if is_near else when }}."
  count: 'Há {{ "pelo menos " if at_least }}{{ count }} {{ {"timer": "temporizadores", "alarm": "alarmes", "reminder": "lembretes"}[kind] if kind else "temporizadores, lembretes e alarmes" }}. Estes são os próximos.'
  none_then: 'Não há nenhum {{ say("timers.title", kind=kind) }} {{ days }}.'
  stopped: "Desliguei o {{ title }}."
  snoozed: "O {{ title }} volta a tocar {{ within if is_near else when }}."
  nothing_rings: "Não há nada a tocar, por isso não há nada para adiar."
  skipped: "O {{ title }} não vai tocar {{ days }}."
  skipped_all: "Ao todo, {{ count }} não vão tocar."
  moved: "O {{ title }} passa a tocar {{ when }}."
  other_days: "Os outros dias ficam como estavam."
  to_do: '{{ {"set": "definir", "move": "mudar", "snooze": "adiar", "skip": "saltar uma vez"}[change] }} o {{ title }}{{ (" para a " if clock[:2] in ["0:", "1:"] else " para as ") ~ clock if clock }}'
  for_good: "cancelar de vez o {{ title }}, que toca {{ every }}"
  cancel_all: 'cancelar os {{ count }}{{ " " ~ {"timer": "temporizadores", "alarm": "alarmes", "reminder": "lembretes"}[kind] if kind }}'
  to_when: "Para quando?"
  unknown_repeat: "Não consigo repetir assim. É preciso marcar de novo."
  changed: >-
    {% if change in ["lengthen", "shorten"] %}{{ "Acrescentei" if change == "lengthen" else "Tirei" }} {{ length }} ao {{ title }}. Tempo restante: {{ left }}.
    {%- elif change == "restart" %}Reiniciei o {{ title }}. Termina {{ within }}.
    {%- else %}{{ {"cancel": "Cancelei", "pause": "Pausei", "resume": "Retomei"}[change] }} o {{ title }}.{% endif %}
  changed_all: '{{ {"cancel": "Cancelei", "pause": "Pausei", "resume": "Retomei"}[change] or "Alterei" }} os {{ count }}.'
  none: >-
    Não há nenhum {% if says_more %}{{ say("timers.title", kind=kind) }} assim
    {%- else %}{{ title }}{{ " ativo" if change == "pause" else " em pausa" if change == "resume" }}{% endif %}{{ " em " ~ room if room }}.
  several: 'Qual: {{ choices | join(", ou ") }}?'
  choice: 'o {{ ["", "primeiro ", "segundo ", "terceiro ", "quarto ", "quinto "][place] }}{{ title }}'
  action: >-
    {% set it = "todos os " ~ {"timer": "temporizadores", "alarm": "alarmes", "reminder": "lembretes"}[kind] if all else "o " ~ title %}
    {%- if change in ["lengthen", "shorten"] %}{{ "prolongar" if change == "lengthen" else "encurtar" }} {{ it }} em {{ length }}
    {%- elif length %}definir {{ it }} para {{ length }}
    {%- else %}{{ {"cancel": "cancelar", "pause": "pausar", "resume": "retomar", "restart": "reiniciar"}[change] }} {{ it }}{% endif %}
  how_long: "De quanto tempo?"
  of_what: "O que devo lembrar?"
  when: "Quando?"
  what_time: "A que horas?"
  which_half: "Da manhã, da tarde ou da noite?"
  which_day: "Em que dia?"
  no_length: "Um temporizador dura pelo menos um segundo."
  no_such_date: "Essa data não existe."
  too_short: "Não posso, porque o {{ title }} está a apenas {{ left }} do fim."
  too_long: "Um temporizador dura no máximo {{ days }} dias."
  full: "Já há {{ most }} temporizadores e lembretes. É preciso cancelar um primeiro."
  passed: "Não posso, porque essa hora já passou."
  unknown_day: "Não sei que dia é {{ day }}."
  needs_a_time: "Preciso de saber a hora."
  needs_words: "Preciso de saber o que devo lembrar."
  needs_a_change: "Preciso de uma só coisa: o tempo a acrescentar, uma nova duração ou reiniciar."

words:
  timer_nouns: [temporizador, temporizadores, timer, timers]
  reminder_nouns: [lembrete, lembretes]
  alarm_nouns: [alarme, alarmes, despertador]
  articles: [o, a, os, as, um, uma, de, do, da, dos, das, meu, minha]
  small: [o, a, os, as, um, uma, de, do, da, dos, das, meu, minha, para]
  not_in_labels: [e, depois, mas, ou, exceto, se, quando, antes, eu, ele, ela, são, era, está, que,
    como, quem, para, por, em, "no", na, todos, todas, põe, cancela, segundo, segundos, minuto, minutos,
    hora, horas, temporizador, temporizadores, timer, pausa]
  leading_on: [para, pra, de, até, desde, antes, é, são, começa]
  errand_openings: [de, que, para, hum]
  no_errands: [quando, se, onde, como, qual, quem, assim que]
  beforehand: [minutos antes, hora antes, horas antes, dia antes, dias antes, semana antes]
  house_alarm: [o alarme]
  alarm_names: [alarme, alarmes, despertador, despertadores, não me acordes, não me acorde, não me acorda,
    sem alarme]
  reminder_names: [lembrete, lembretes, para de me lembrar, pare de me lembrar]
  many: [alarmes, despertadores, lembretes, todos, todas]
  weekday_names: [semana, dias úteis]
  weekend_names: [fim de semana]
  waking: [acorda-me, acorde-me, me acorda, me acorde, ser acordado, ser acordada]
  rising: [acordar, levantar-me, me levantar]
  reminding: [lembra-me, lembre-me, me lembra, me lembre, ser lembrado, ser lembrada]
  alerting: [avisa-me, avise-me, me avisa, me avise]
  setting: [põe, ponha, coloca, coloque, cria, crie, define, defina, marca, marque, programa, programe, quero,
    preciso, preciso de, tenho de, tenho que]
  making: [faz, faça]
  correcting: [não, melhor, afinal, aliás]
  cancelling: [cancela, cancele, cancelar, apaga, apague, apagar, remove, remova, elimina, exclui, exclua,
    para de me lembrar, pare de me lembrar]
  turning_off: [desliga, desligue, desligar, pare, desativa, desative, silencia]
  skipping: [salta, salte, saltar, pula, pule, pular, ignora, ignore, não me acordes, não me acorde,
    não me acorda, sem alarme]
  moving: [muda, mude, mudar, altera, altere, alterar, move, mova, passa, passe, remarca, remarque, atrasa,
    atrase, adianta, adiante, antecipa, antecipe, repete, repita]
  snoozing: [soneca, adia, adie, adiar, lembra-me mais tarde, me lembra mais tarde, lembra-me outra vez,
    me lembra de novo, deixa-me dormir, me deixa dormir]
  more_time: [mais, dá-me, me dá]
  listing: [mostra, mostre, mostra-me, diz-me, me diz, lista, liste, lê, leia]
  asking: [que, qual, quais, quando, quantos, como, porquê, a que horas, há, tenho, tem, está]
  later: [mais tarde, depois, atrasa, atrase]
  earlier: [mais cedo, antes, adianta, adiante, antecipa, antecipe]
  towards: [para, pra, pras]
  openers: [de, para, pra, que, sobre, chamado]
  new: [um, uma, novo, outro, mais um]
  glue: [me, eu, ele, isso, esse, este, meus, em, "no", na, por, marcado, marcados, toca, só, são]
  unsure: [exceto, menos, mas, se, porque, ou, era, tocou, sempre]
  foreign: [alarme de incêndio, alarme da casa, alarme do carro, alarme falso, o que é um, o que é uma]

expansion_rules:
  timers_set: "(põe|ponha|pôr|coloca[r]|coloque|cri(a[r]|e)|inici(a[r]|e)|defin(e|a|ir)|marca[r]|marque|program(a[r]|e)|bota|quero|preciso de)"
  timers_a: "[um|o [meu]|meu|outro|mais um] [novo]"
  timers_the: "[o|do|ao|no|es(t|s)e] [meu]"
  timers_noun: "(temporizador|timer|cronómetro)"
  timers_cancel: "(cancel(a[r]|e)|apaga[r]|apague|remov(e[r]|a)|elimin(a[r]|e)|exclu(i[r]|a)|par(a[r]|e)|desliga[r]|desligue|desativ(a[r]|e))"
  timers_called: "[para|pra|pro|chamado] {timers_label:label}"
  timers_one: "<timers_the> [{timers_order:order}] <timers_noun> [de {length:was}|<timers_called>] [(n|d)(o|a) {area}]"
  timers_all: "[todos] [os|dos] [meus] {timers_plural:all} [(n|d)(o|a) {area}]"
  timers_any: "(<timers_one>|<timers_all>)"
  timers_clock: "[{day} [{part}]] [a[s]|o] {clock} [{part}] [[de] {day} [{part}]]"
  timers_time: "[[para] ({repeat}|{period})] [[para|pra] {when}] [(para|pra[s]) <timers_clock>] [{repeat}]"
  timers_then: "(<timers_clock>|{period}|{day} [{part}])"
  timers_alarm: "(<timers_the> [{timers_order:order}] (alarme|despertador)|[todos] [os] [meus] {timers_alarm_plural:all}) [(de|da[s]|do|para) <timers_then>|chamado {timers_label:label}]"
  timers_reminder: "(<timers_the> [{timers_order:order}] lembrete|[todos] [os] [meus] {timers_reminder_plural:all}) [(de|da[s]|para) <timers_then>|[de|para] {text}]"
  timers_how_long: "quanto [tempo] [ainda] (falta|resta)"
  timers_remind: "((lembr(a[r]|e)|avis(a[r]|e)) (me|nos)|(me|nos) (lembr(a[r]|e)|avis(a[r]|e)))"

lists:
  timers_label: {wildcard: true}
  timers_plural: {values: [{in: "(temporizadores|timers)", out: true}]}
  timers_alarm_plural: {values: [{in: "(alarmes|despertadores)", out: true}]}
  timers_reminder_plural: {values: [{in: "lembretes", out: true}]}
  timers_order:
    values:
      - {in: "primeiro", out: first}
      - {in: "segundo", out: second}
      - {in: "terceiro", out: third}
      - {in: "quarto", out: fourth}
      - {in: "quinto", out: fifth}
      - {in: "último", out: last}
      - {in: "próximo", out: next}
  timers_last_when:
    values:
      - {in: "(<times_after> [<times_at>]|([n(o|a)|em] {day} [{part}]|{part}) [<times_at>]|<times_at> [[n(o|a)|de] {day} [{part}]])", out: true}
  timers_length_answer:
    values:
      - {in: "[pode ser] [de|para|por] [uns|umas] ({length}|{number})", out: true}

intents:
  TimerSet:
    data:
      - sentences:
          - "<timers_set> <timers_a> <timers_noun> [<timers_called>]"
          - "[<timers_set>] <timers_a> <timers_noun> [de|para|pra|por|em] {length} [(para|pra|pro|chamado) {timers_label:label}]"
          - "(<timers_set> <timers_a> <timers_noun> <timers_called>|<timers_noun> (para|d(e|o|a)) {timers_label:label}) [de|para|pra|por|em] {length}"
      - sentences:
          - "[<timers_set>] (outro|mais um) [(para|pra|pro) {timers_label:label}] [de] {length}"
          - "[<timers_set>] (outro|mais um) [de {length}] (para|pra|pro) {timers_label:label}"
        slots: {again: true}
  TimerCancel:
    data:
      - sentences: ["<timers_cancel> <timers_any>"]
      - sentences: ["<timers_cancel> <timers_alarm>"]
        slots: {kind: alarm}
      - sentences: ["<timers_cancel> <timers_reminder>"]
        slots: {kind: reminder}
      - sentences: ["cancel(a|e) (o|ele|isso|esse)"]
        slots: {it: true}
  TimerPause:
    data:
      - sentences: ["(paus(a[r]|e) <timers_any>|(põe|coloca|coloque) <timers_any> em pausa)"]
      - sentences: ["paus(a|e) (o|ele|esse)"]
        slots: {it: true}
  TimerResume:
    data:
      - sentences: ["(retom|continu)(a[r]|e) <timers_any>"]
      - sentences: ["retom(a|e) (o|ele|esse)"]
        slots: {it: true}
  TimerLengthen:
    data:
      - sentences:
          - "(adicion|acrescent|junt)(a[r]|e) [mais] {length} [a] <timers_one>"
          - "(aument(a[r]|e)|prolonga[r]|prolongue) <timers_one> (em|por) {length}"
      - sentences: ["((adicion|acrescent)(a|e) [mais]|[põe|coloca] mais) {length}"]
        slots: {it: true}
  TimerShorten:
    data:
      - sentences:
          - "([re]tir(a[r]|e)|remov(e[r]|a)) {length} <timers_one>"
          - "(diminu(i[r]|a)|reduz[a|ir]|encurt(a[r]|e)) <timers_one> em {length}"
      - sentences: ["([re]tir(a|e)|menos) {length}"]
        slots: {it: true}
  TimerRestart:
    data:
      - sentences: ["reinici(a[r]|e) <timers_one>", "(mud|alter)(a[r]|e) <timers_one> para {length}"]
      - sentences: ["(mud(a|e) para|melhor) {length}"]
        slots: {it: true}
  TimerStatus:
    data:
      - sentences:
          - "<timers_how_long> [[para|pra|em] <timers_any>]"
          - "(como (está|estão)|quando (toca|termina)|estado|mostr(a|e)[-me]) <timers_any>"
          - "((que|quais|quantos) (temporizadores|timers) [eu] (tenho|há|estão)|(há|tem) algum <timers_noun>) [ativo[s]]"
      - sentences:
          - "(([a|para] que horas|quando) (toca|é|está)|quais [são]|qual [é]|mostr(a|e)[-me]) <timers_alarm>"
          - "((que|quais|quantos) alarmes [eu] tenho|([eu] tenho|há|tem) [algum|um] alarme[s]) [marcado[s]] [[para] <timers_then>]"
        slots: {kind: alarm}
      - sentences:
          - "(quais [são]|quando é|mostr(a|e)[-me]) <timers_reminder>"
          - "((que|quais|quantos) lembretes [eu] tenho|([eu] tenho|há|tem) [algum] lembrete[s]) [[para] <timers_then>]"
        slots: {kind: reminder}
  ReminderSet:
    data:
      - sentences:
          - "[{when}] <timers_remind> <timers_time> [(de|para|pra) {text}]"
          - "<timers_set> <timers_a> lembrete <timers_time> [(para|pra|de) {text}]"
      - sentences: ["[{when}] <timers_remind> <timers_time> ([de] que|d(o|a)[s]) {text}"]
        slots: {fact: true, needs_a_time: true}
  AlarmSet:
    data:
      - sentences:
          - "[{when}] <timers_set> <timers_a> (alarme|despertador) <timers_time>"
          - "alarme [para] <timers_clock>"
      - sentences: ["[{when}] (acord(a[r]|e) (me|nos)|(me|nos) acord(a[r]|e)) <timers_time>"]
        slots: {waking: true}
      - sentences: ["[<timers_set>] (outro|mais um) [para] a[s] {clock} [{part}]", "e [para] a[s] {clock} [{part}]"]
        slots: {again: true}
