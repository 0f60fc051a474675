# Timers, reminders and alarms. Home Assistant's sentences for timers are understood as well.
#
# In replies, `kind` is timer, reminder or alarm; `label` is its words, if it has any; and `title` is
# the reply of that name. `left`, `within` and `ago` are the same length, worded in three ways.
# `change` is cancel, pause, resume, lengthen, shorten or restart, with any `length`.

replies:
  # It follows "the" or "your". A request may name only the kind.
  title: >-
    {% if kind == "reminder" %}reminder{{ " “" ~ label ~ "”" if label }}
    {%- elif kind == "alarm" %}{{ label or clock }} alarm
    {%- elif label %}{{ label }} timer
    {%- else %}{% for it in units %}{{ it.count }} {{ it.unit }} {% endfor %}timer{% endif %}
  set: '{{ "Your " ~ title ~ " is" if label else "Timer" }} set for {{ length }}.'
  reminder_set: "I will remind you {{ when }}: {{ label }}."
  alarm_set: 'Your {{ label ~ " " if label }}alarm {{ "will go off" if is_a_wait else "is set for" }} {{ when[3:] if when[:3] == "on " else when }}.'
  timer_rings: 'Your {{ title }} {% if is_late %}finished {{ ago }}{{ ", " ~ when if not is_near }}{% else %}is done{% endif %}.'
  reminder_rings: 'Here is {% if is_late %}a reminder from {{ ago }}{{ ", " ~ when if not is_near }}{% else %}your reminder{% endif %}: {{ label }}.'
  alarm_rings: '{% if is_late %}Your {{ title }} went off {{ ago }}{% else %}This is your {{ title }}{% endif %}.'
  late_news: "This is from {{ ago }}. {{ text }}"
  is_running: "Your {{ title }} has {{ left }} left."
  is_paused: "Your {{ title }} is paused with {{ left }} left."
  is_due: '{% if kind == "alarm" %}{% set is_a_wait = false %}{% include "timers.alarm_set" %}{% else %}Your {{ title }} is due {{ within if is_near else when }}.{% endif %}'
  was_due: "Your {{ title }} was due {{ ago }}."
  # `every` is a repeat and its time. It takes the place of `when` in a reply about the whole repeat.
  every: "{{ every }} at {{ clock }}"
  next: '{{ "The next one is" if kind == "reminder" else "It next rings" }} {{ when }}.'
  is_snoozed: "Your {{ title }} is snoozed, and rings again {{ within if is_near else when }}."
  # Before the first few of a long list. With no `kind`, they are of any.
  count: 'You have {{ "at least " if at_least }}{{ count }} {{ kind ~ "s" if kind else "timers, reminders and alarms" }}. Here are the next few.'
  none_then: "You have no {{ kind }}s {{ days }}."
  stopped: "Your {{ title }} is off."
  snoozed: "Snoozed your {{ title }} for {{ length }}."
  nothing_rings: "Nothing is ringing, so there is nothing to snooze."
  skipped: "Your {{ title }} will not ring {{ days }}."
  skipped_all: "In all, {{ count }} are skipped."
  moved: 'Moved your {{ title }} to {{ when[3:] if when[:3] == "on " else when }}.'
  other_days: "The other days stay as they were."
  # These three follow "Shall I". `change` is set, move (to any `clock`), snooze or skip.
  to_do: '{{ change }} the {{ title }}{{ " to " ~ clock if clock }}'
  for_good: "cancel for good your {{ title }}, which rings {{ every }}"
  cancel_all: 'cancel all {{ count }}{{ " " ~ kind ~ "s" if kind }}'
  to_when: "To when?"
  unknown_repeat: "I could not, because I cannot repeat it like that. Please set it anew."
  changed: >-
    {% if change in ["lengthen", "shorten"] %}{{ "Added " ~ length ~ " to" if change == "lengthen" else "Took " ~ length ~ " off" }} your {{ title }}. It has {{ left }} left.
    {%- elif change == "restart" and length %}Your {{ label ~ " " if label }}timer is now set for {{ length }}.
    {%- elif change == "restart" %}Restarted your {{ title }}. It has {{ left }} left.
    {%- else %}{{ {"cancel": "Cancelled", "pause": "Paused", "resume": "Resumed"}[change] }} your {{ title }}.{% endif %}
  changed_all: '{{ {"cancel": "Cancelled", "pause": "Paused", "resume": "Resumed"}[change] or "Changed" }} all {{ count }}.'
  # `says_more`: the request also had an order or a day, which the title leaves out.
  none: >-
    There is no {% if says_more %}such {{ kind }}
    {%- elif of_any_kind and label %}timer or reminder called {{ label }}
    {%- elif of_any_kind and title == "timer" %}timer, reminder or alarm
    {%- elif kind == "alarm" and label %}alarm called {{ label }}
    {%- else %}{{ "running " if change == "pause" else "paused " if change == "resume" }}{{ title }}{% endif %}{{ " in the " ~ room if room }}.
  # It must end with a question mark, for its answer to be read. `place` is 0 unless others have its title.
  several: 'Which one: {{ choices | join(", or ") }}?'
  choice: 'the {{ ["", "first ", "second ", "third ", "fourth ", "fifth "][place] }}{{ title }}'
  # It follows "Shall I".
  action: >-
    {% set it = "all " ~ kind ~ "s" if all else "the " ~ title %}
    {%- if change == "lengthen" %}add {{ length }} to {{ it }}
    {%- elif change == "shorten" %}take {{ length }} off {{ it }}
    {%- elif length %}set {{ it }} for {{ length }}
    {%- else %}{{ change }} {{ it }}{% endif %}
  how_long: "For how long?"
  of_what: "What should I remind you of?"
  when: "When?"
  what_time: "At what time?"
  which_half: "Is that AM or PM?"
  which_day: "On which day?"
  no_length: "A timer needs at least one second."
  no_such_date: "There is no such date."
  too_short: "Your {{ title }} has only {{ left }} left."
  too_long: "A timer can run for {{ days }} days at most."
  full: "I could not, because {{ most }} timers and reminders are set, so one has to be cancelled first."
  passed: "I could not, because that time has already passed."
  unknown_day: "I could not, because I do not know which day {{ day }} is."
  needs_a_time: "I could not, because I need to be told the time."
  needs_words: "I could not, because I need to be told what to remind you of."
  needs_a_change: "I need to be told one thing: the time to add, a new length, or to restart it."

words:
  timer_nouns: [timer, timers]
  reminder_nouns: [reminder, reminders]
  alarm_nouns: [alarm, alarms]
  # They are left off the start of a label.
  articles: [a, an, the, my, our]
  # They do not count when labels are compared.
  small: [a, an, the, my, our, to, about, for]
  # With one of these, the words are a clause, a second request or a misheard verb.
  not_in_labels: [and, then, also, but, or, except, unless, if, when, while, until, after, before,
    because, so, "no", i, me, you, it, we, they, he, she, is, are, was, were, be, am, do, does, did,
    had, has, have, what, how, who, why, which, that, this, there, to, for, of, in, "on", "off", at,
    by, with, about, all, any, every, up, can, will, should, set, sets, said, sat, sit, sent, start,
    started, reset, restart, cancel, stop, pause, resume, add, new, another, one, second, seconds,
    minute, minutes, hour, hours, timer, timers, left]
  # After one of these, a time belongs to what a reminder is of: "book a table for Friday".
  leading_on: [for, about, of, by, from, until, till, before, after, since, is, are, was, starts,
    begins, ends, opens, closes]
  # They are left off the answer to "What should I remind you of?".
  errand_openings: [to, that, about, um, uh]
  # Straight after "remind me", these begin a question or a condition.
  no_errands: [what, which, when, where, who, why, how, whether, if, whenever, unless, once, as soon as,
    every time]
  # With one of these, an errand's time is not the reminder's.
  beforehand: ["^before", "^after",
    minutes before, hour before, hours before, day before, days before, week before, weeks before,
    night before, minutes after, hour after, hours after, in advance, ahead of, prior to]
  # In a house with an alarm panel, these are about that.
  house_alarm: [set the alarm, is the alarm, "off the alarm", the alarm off, put the alarm, "on the alarm",
    disable the alarm, deactivate the alarm, activate the alarm, enable the alarm, silence the alarm,
    disable alarm, deactivate alarm, activate alarm, enable alarm, silence alarm, "off alarm", "on alarm"]
  # Straight after a request about one of ours or an event, these point at it. English only.
  the_same: [it, that, this, that one, this one]
  them_all: [them, those, them all, them both, both, all of them, both of them, all of those, the lot]
  mine: [my]
  # "One" stands for the noun in "the gym one" and "set one", and not in "at one" or "one minute".
  stand_ins: [one]
  before_a_pick: [the, my, our, s]
  before_a_new_one: [set, me, us, put, add, make, start, create, need, want, like, have, another, new, stick, pop]
  before_a_number: [to, at, for, by, until, till, past, half, and, in, it, is, that, this]
  counted: [second, minute, hour, day, week, more, o, oclock, am, pm, thirty, fifteen]
  # Around such a request, a clause may be an exclamation, or a reason that begins so.
  exclamations: [ugh, argh, oh, ah, aw, hmm, oops, god, gosh, blimey, yikes, wow, right, okay, ok, well, good, great, lovely,
    perfect, brilliant, fine, cool, nice, yes, yeah, actually, oh no, in that case, go on then, thanks, cheers]
  tags: [then, too, yeah]
  # Straight after one was set, these cancel it.
  undoing: [cancel that, cancel it, scratch that]
  because: [because, cos, since]
  reasons: [i, we, he, she, they, "it's", it is, it was, it has, "that's", that is, that was, "there's", done, sorted, already,
    all done]
  no_reasons: [i want, i need to move, i need to change, i need one, i need another, i need it, we need one, "i'd like",
    i would like, "i don't need", i do not need, "we don't need", "i don't want", i no longer need, "i won't need", i mean,
    i meant, i said]
  # Free wording is read by the lists from here on. A phrase may be in several, and the longest wins.
  # First, what the request is about. Those in `many` make it about all that fit.
  alarm_names: [alarm, alarms, alarm clock, wake up call, wake up calls, wake up alarm, wake up alarms,
    wake up time, wake up times, my wake up, a wake up, morning call, waking me, waking me up, stop waking me,
    do not wake me, do not wake me up, do not wake us, do not wake us up, no need to wake me,
    no need to wake me up, let me sleep in, no alarm, no alarms]
  reminder_names: [reminder, reminders, notification, notifications, alert, alerts, a nudge, reminding me,
    stop reminding me, quit reminding me, do not remind me, no need to remind me]
  many: [no alarms, alarms, wake up calls, wake up alarms, reminders, notifications, alerts, all, every, each, both]
  # As an alarm's name, these say how it repeats.
  weekday_names: [weekday, weekdays, workday, work day]
  weekend_names: [weekend, weekends]
  # These ask for an alarm. Those in `rising` do so only after a word of `setting`.
  waking: [wake me, wake me up, wake us, wake us up, get me up, get us up, get me out of bed, be woken,
    be woken up, being woken, be awakened, awaken me, make sure i am up, make sure i am awake, make sure i wake up,
    make sure i get up, i need waking, i need waking up, we need waking, we need waking up, i will need waking,
    i will need waking up, we will need waking, i want waking, i want waking up, i would like waking,
    i should like to be woken, i should like waking, i want to be woken, i need to be woken, knock me up]
  rising: [waking up, getting up, wake up, get up, be up, be awake, to wake]
  # These ask for a reminder. With nothing to remind of, those in `alerting` ask for an alarm.
  reminding: [set a remainder, set remainder,
    tell me to, remind me, remind us, remind, be reminded, get reminded, do not let me forget,
    do not let us forget, do not forget to remind me, make me remember, help me remember,
    make sure i remember, make sure i do not forget, jog my memory, nudge me, bug me, prompt me, be notified,
    be alerted, give me a nudge, give us a nudge, give me a prod, give me a poke, nudge us, nag me, nag us, prod me, poke me,
    chase me, i need reminding, i will need reminding, i want reminding, i would like reminding, i should like reminding,
    we need reminding]
  alerting: [let me know at, let me know in,
    alert me, alert us, notify me, notify us, ping me, buzz me, beep me, warn me, give me a heads up,
    give me a shout, give us a shout, shout me, ping us]
  # These ask for a reminder whatever the turn seems to be about. English only.
  any_topic: [remind me about, remind us about, "remind me$", "remind me please$", reminder, be reminded, let me forget]
  # What is to be done. `making` sets a `new` one, and changes any other. `correcting` and `more_time`
  # count only with a time or a length. After `turning_off`, a repeat is not deleted without asking.
  setting: [set, set up, setup, create, add, schedule, put, put on, put in, start, program, arrange, book,
    activate, enable, turn on, switch on, sound, ring, give me a, give me an, send me, send, get me, keep,
    new, i want, i need, i would like, i will need, we need, we want, can i have, can i get, could i have,
    could i get, may i have, i shall want, i shall need, i should like, i had better have, i would better have,
    better have, let us have, stick, pop]
  making: [make, turn]
  correcting: ["no", actually, i mean, i meant, rather, sorry, instead, better]
  cancelling: [clear out, no longer need, do not need, cancel, delete, remove, clear, erase, scrap, drop,
    can go, lose, axe, cross off, tick off, discard, unset, ditch, wipe, trash, eliminate, get rid of, take off, take out, take away, forget,
    forget about, call off, i do not need, i do not want, i no longer need, i will not need, we do not need,
    no more, stop reminding me, quit reminding me, do not remind me, no need to remind me, stop waking me]
  turning_off: ["off", turn off, switch off, shut off, shut up, stop, end, dismiss, kill, silence, disable,
    deactivate]
  # With "off" further on, these turn one off. With `until` as well, nothing is done.
  switching: [turn, switch]
  until: [until, till]
  skipping: [skip, pause, suspend, miss out, leave out, do not wake me, do not wake me up, do not wake us,
    do not wake us up, no need to wake me, no need to wake me up, let me sleep in, no alarm, no alarms]
  moving: [move, change, reschedule, shift, push, postpone, delay, put off, bring, bump, adjust, update, edit,
    knock, modify, alter, reset, switch, repeat]
  snoozing: [snooze, hit snooze, snooze button, remind me again, remind me later, remind me again later,
    remind me about that later, remind me about this later, tell me again later, wake me again,
    wake me up again, ring again, let me sleep]
  more_time: [more, another, give me, i need, longer]
  listing: [list, show, tell me, tell us, read, read out, check, check out, checkout, see, view, display,
    report, review, confirm, open, let me know, i want to know, i would like to know, i need to know,
    do you know, go over, go through, talk me through, walk me through, run me through, take me through, run through, give me the, give me my, give me all, status, any]
  asking: [what, which, when, where, who, why, how, whether, what time, how many, how long, how long until,
    how long till, how early, is, are, am i, do i, do we, did i, did we, did you, have i, have we, have you,
    has, does, will i, will my, will the]
  # Where a move is to.
  later: [later, back, postpone, delay, put off, push]
  earlier: [earlier, sooner, forward, ahead, move it up, move that up]
  towards: [to, until, till, for, into, so it is, to go off, to ring, to repeat]
  # They lead in a name, or what a reminder is of.
  openers: [to, about, that, for, of, "on", regarding, called, named, labelled, labeled, titled, saying,
    that says, call it, name it]
  new: [a, an, new, another, one more, a nudge, a wake up, give me a, give me an]
  # They say nothing more.
  glue: [i set, i made, me, us, you, it, this, that one, one, these, those, of, "on", at, in, by, from, with,
    and, up, there, have, got, do, be, will, been, time, times, timing, timings, setting, settings, details,
    current, currently, existing, pending, active, upcoming, coming up, scheduled, outstanding, left, due,
    that, you can, too, as well, then, instead, after all, altogether, still, already, anymore, any more, only, sharp, repeating, recurring, regular, go off, goes off,
    going off, rings, ringing, to go off, that is, that are, which is, which are, i have, i have set,
    i have got, that i set, i have made, we have, you have, a bit, a little, a list of, going to]
  # With one of these, nothing is changed.
  unsure: [except, but, apart from, other than, unless, if, whenever, because, or, after, before, was, were,
    went, had, said, says, should, would have, might, he, she, they, usually, always, sometimes]
  # These are not ours.
  foreign: [smoke alarm, smoke alarms, fire alarm, fire alarms, car alarm, burglar alarm, house alarm,
    home alarm, security alarm, false alarm, alarm system, alarm code, alarm panel, weather alert,
    weather alerts, news alerts, traffic alerts, email notifications, phone notifications, what is a,
    what is an]

expansion_rules:
  timers_set: "(set [up]|start|create|make|(put|stick|pop) [on]|add|give|get|i (need|want|would like)|can i (have|get)) [me|us]"
  timers_new: "[new|another|one more|[a] second]"
  timers_cancel: "(cancel|delete|remove|clear|scrap|forget|get rid of|drop|ditch|scratch)"
  timers_stop: "(<timers_cancel>|stop|end|dismiss|kill|(turn|switch|shut) off)"
  timers_what_is: "(what is|tell me|give me|do you know|check)"
  timers_called: "(for|called|named|label[l]ed) {timers_label:label}"
  timers_by: "({length:was}|{timers_label:label})"
  timers_one: "[this|that|current|running|paused] [{timers_order:order}] [<timers_by>] (timer|countdown) [(for|called|named) <timers_by>] [in {area}]"
  timers_all: "([(all|both) [of]] [<timers_by>] {timers_plural:all}|{timers_every:all} timer) [in {area}]"
  timers_any: "(<timers_one>|<timers_all>)"
  timers_clock: "[{day} [{part}] [at]] {clock} [{part}] [[on|for] {day} [{part}]]"
  timers_time: "[{when}] [for (<timers_clock>|{length} [time|from now])] [[for] ({repeat}|{period})]"
  timers_remind: "(remind (me|us)|<timers_set> <timers_new> reminder)"
  timers_then: "(<timers_clock>|{period}|{day}['s] [{part}['s]]|{part})"
  timers_alarm: "[this|that] [{timers_order:order}] [<timers_then>] alarm [[set] ((for|at|on) <timers_then>|{when})]"
  timers_named_alarm: "[{timers_order:order}] ({timers_label:label} alarm|alarm <timers_called>)"
  timers_alarms: "([(all|both) [of]] [<timers_then>] {timers_alarm_plural:all}|{timers_every:all} alarm) [[set] [for|on] <timers_then>]"
  timers_reminder: "[this|that] [{timers_order:order}] ([<timers_then>|{timers_label:label}] reminder [{when}]|reminder [to|about|for|that|called] {text})"
  timers_reminders: "([(all|both) [of]] [<timers_then>] {timers_reminder_plural:all}|{timers_every:all} reminder) [[for|on] <timers_then>]"
  timers_it: "(it|that [one]|{timers_order:order} one)"
  timers_how_long: "how (long['s]|much [more] time['s]|much longer|many minutes)"
  timers_takes: "(need[s]|take[s]|want[s]|will (need|take)|(has|have|need[s]) to (cook|bake|boil|rest|simmer) for|(goes|go) in for)"
  timers_so: "[so] [(can|could|would|will) you|you can]"
  timers_left: "[is|are|do (i|we) have|have (i|we) got] [there] (left|remaining|to go)"

lists:
  timers_label: {wildcard: true}
  timers_plural: {values: [{in: "timers", out: true}]}
  timers_alarm_plural: {values: [{in: "alarms", out: true}]}
  timers_reminder_plural: {values: [{in: "reminders", out: true}]}
  # In "turn the heating on tomorrow" it is the errand's, since tomorrow is no `dated` day.
  timers_on: {values: ["on"]}
  timers_not: {values: ["not to"]}
  timers_every: {values: [{in: "(every|each)", out: true}]}
  timers_order:
    values:
      - {in: "(first|1st|oldest)", out: first}
      - {in: "(second|2nd)", out: second}
      - {in: "(third|3rd)", out: third}
      - {in: "(fourth|4th)", out: fourth}
      - {in: "(fifth|5th)", out: fifth}
      - {in: "(last|latest|newest|most recent)", out: last}
      - {in: "(next|earliest|soonest)", out: next}
  # These are looked for by themselves: a time at the end of a reminder's words, and the answer to
  # "For how long?".
  timers_last_when:
    values:
      - {in: "(<times_after> [<times_at>]|([{timers_on:dated}] {day} [{part}]|(in the|at) {part}) [<times_at>]|<times_at> [[on] {day} [{part}]])", out: true}
      - {in: "(on {times_date_alone:day} [{part}] [<times_at>]|(<times_at>|(in the|at) {part}) on {times_date_alone:day})", out: true}
  timers_length_answer:
    values:
      - {in: "[make it|let us say|say] [for] [about] ({length}|{number})", out: true}

# `again` and `it` hold only straight after a request about a timer, a reminder or an alarm. A `bare`
# label comes without the word for a timer, so it may be a thing in the house. A `terse` sentence
# has no verb, and is no request if it ends with a question mark. `paused` holds only after a pause.
intents:
  TimerSet:
    data:
      - sentences:
          - "<timers_set> <timers_new> [{timers_label:label}] timer [for|<timers_called>]"
          - "<timers_set> <timers_new> [{timers_label:label}] timer for {number}"
      - sentences:
          - "[<timers_set>] <timers_new> [{timers_label:label}] timer [up|on] [for|of|to] {length} [<timers_called>|to {timers_label:label}]"
          - "[<timers_set>] <timers_new> {length} [{timers_label:label}] timer [on] [<timers_called>]"
          - "[<timers_set>] <timers_new> timer [on] <timers_called> [for] {length}"
          - "(count down|<timers_set> countdown) [for|from|of] {length}"
          - "time [me for] {length}"
          - "(put|stick|give (me|us)) {length} on the (timer|clock) [<timers_called>]"
          - "give (me|us) {length} for {timers_label:label}"
          - "(give|time) the {timers_label:label} [for] {length}"
          - "time (my|our) {timers_label:label} for {length}"
          - "(the|my|our) {timers_label:label} <timers_takes> {length} [in the oven|to (cook|bake|boil)] <timers_so> (time (it|them|that)|<timers_set> timer [on] [for (it|them|that)])"
          - "(tell (me|us)|let (me|us) know|shout) when ({length} (is|are) up|it (has|is) been {length})"
      - sentences:
          - "[<timers_set>] ((another|[a] second) one|one [more]) [<timers_called>] [for|of] {length}"
          - "[<timers_set>] (another|[a] second) (<timers_called> [for|of]|for|of) {length}"
          - "[<timers_set>] ((another|[a] second) [one]|one [more]) (for|of) {length} <timers_called>"
          - "[<timers_set>] (another [one]|one [more]) <timers_called>"
          - "<timers_set> (another [one]|one more)"
          - "{length} for the {timers_label:label}"
        slots: {again: true}
  TimerCancel:
    data:
      - sentences:
          - "<timers_stop> <timers_any>"
          - "(turn|switch|shut) <timers_any> off"
          - "(i|we) (do not|no longer) need <timers_any> [any more|anymore]"
          - "(the|my|our) {timers_label:label}('s| is| are) (out [of the oven]|done|ready|cooked|finished) [now|already] <timers_so> (<timers_stop>|(i|we) do not need) (that|its|their) timer"
          - "(i|we) have (taken|got) the {timers_label:label} out [of the oven] <timers_so> <timers_stop> (that|its|their) timer"
      - sentences:
          - "<timers_stop> (<timers_alarm>|<timers_alarms>)"
          - "(turn|switch|shut) (<timers_alarm>|<timers_alarms>) off"
          - "<timers_cancel> <timers_named_alarm>"
        slots: {kind: alarm}
      - sentences: ["<timers_stop> (<timers_reminder>|<timers_reminders>)", "(take|cross|tick) <timers_reminder> off"]
        slots: {kind: reminder}
      # "Bin" is a verb only before a name, since "the bin reminder" asks for nothing.
      - sentences: ["bin <timers_by> timer"]
      - sentences: ["bin {timers_label:label} alarm"]
        slots: {kind: alarm}
      - sentences: ["bin {timers_label:label} reminder"]
        slots: {kind: reminder}
      - sentences: ["(cancel|delete|remove|bin) <timers_it>"]
        slots: {it: true}
      - sentences: ["timer off"]
        slots: {terse: true}
  TimerPause:
    data:
      - sentences: ["(pause|hold|freeze) <timers_any> [[for] a (second|sec|moment|bit)]", "stop <timers_any> for a (second|sec|moment|bit)", "put <timers_any> on (hold|pause)"]
      - sentences: ["pause <timers_it>"]
        slots: {it: true}
  TimerResume:
    data:
      - sentences:
          - "(resume|unpause|(continue|carry on|go on|keep going) [with]) <timers_any>"
          - "(start|set|get|keep) <timers_any> (going|running) [again]"
          - "start <timers_any> (back up|up again)"
          - "(put|turn|switch) <timers_any> back on"
          - "(let <timers_any> (run|carry on|continue)|take <timers_any> off (pause|hold))"
      - sentences:
          - "(carry on|keep going|continue|resume|unpause|start [it] again)"
        slots: {it: true, paused: true}
      - sentences: ["start <timers_one> again"]
        slots: {paused: true}
      - sentences: ["(resume|unpause) <timers_it>"]
        slots: {it: true}
  TimerLengthen:
    data:
      - sentences:
          - "add [another] {length} [more] [to (it|that)]"
          - "(extend it by|give (it|them|that [one])) [another] {length} [more|longer]"
          - "(it needs|they need) (another {length}|{length} (more|longer))"
          - "[give (me|us)] another {length}"
          - "and {length}"
          - "(add|put|stick) (another {times_count:minutes}|{times_count:minutes} more) [(on|to) (it|that)]"
          - "({length} more|{times_count:minutes} more minute[s])"
        slots: {it: true}
      # The rest of a length, said after a pause that ended the turn.
      - sentences: ["and {length}"]
        slots: {it: true, terse: true}
      - sentences:
          - "add [another] {length} [more] [(to|on[to]) <timers_one>]"
          - "(put|stick) (another {length}|{times_count:minutes} more minute[s]) on <timers_one>"
          - "(increase|extend|lengthen) <timers_one> (by|for) [another] {length}"
          - "give <timers_one> (another {length}|{length} [more])"
          - "(push|put|move) <timers_one> back [by] {length}"
      - sentences:
          - "(add|put|stick) (another {length}|{times_count:minutes} more minute[s]) on the {timers_label:label}"
          - "add [another] {length} [more] to the {timers_label:label}"
          - "give the {timers_label:label} (another {length}|{length} (more|longer)|{times_count:minutes} more minute[s])"
        slots: {bare: true}
  TimerShorten:
    data:
      - sentences:
          - "(take|knock|remove|subtract|cut) {length} (from|off [of]) <timers_one>"
          - "(decrease|shorten|reduce|cut) <timers_one> by {length}"
      - sentences:
          - "(take|knock) ({length} off [it|that]|off {length})"
          - "(remove|subtract|shorten it by) {length}"
        slots: {it: true}
  TimerRestart:
    data:
      - sentences:
          - "(restart|reset) <timers_one>"
          - "start <timers_one> over"
          - "(change|reset) <timers_one> to {length}"
          - "make [this|that] <timers_by> timer {length} instead"
      - sentences:
          - "(restart it|start it over)"
          - "(make (it|that)|change (it|that) to) ({length}|{number}) [instead]"
          - "no {length}"
          - "i (meant|said) ({length}|{number})"
        slots: {it: true}
  TimerStatus:
    data:
      - sentences:
          - "[<timers_what_is>] (<timers_any> status|status (of|on) <timers_any>)"
          - "[<timers_how_long>|what|time] <timers_left> (on|in|for|of) <timers_any>"
          - "(check [on]|(what|how) about) <timers_any>"
          - "<timers_how_long> <timers_left>"
          - "<timers_how_long> (until|till|on|for) <timers_one> [goes off|ends|rings|is (done|up)]"
          - "<timers_how_long> [does|has] <timers_one> (have|got) [left|to go]"
          - "(how (is|are) <timers_any> [doing|going]|what is on <timers_one>|any timers)"
          - "is <timers_one> [nearly|almost] (done|up|finished) [yet]"
          - "((is|are) (my|our) (time|{length:was})|is the time) [nearly|almost] (up|over) [yet]"
          - "(has|have) (my|our|the) (time|{length:was}) (gone [by]|passed|finished|run out) [yet]"
          - "has it been {length:was} yet"
          - "when (does|will) <timers_one> (go off|end|finish|ring|be (done|up))"
          - "(what|which|how many) timers (are [there] [running|set|on]|(do (i|we) have|have i got) [running|set|going])"
          - "((are|is) there|do (i|we) have) [any] timer[s] [running|set|going]"
          - "([are] any timers|is <timers_one>) [still] (running|set|going|on)"
          - "(list|show [me]) <timers_all>"
      - sentences:
          - "(when|what time) (is|are) (<timers_alarm>|<timers_alarms>|<timers_named_alarm>) [set] [for]"
          - "(when|what time) (does|will) (<timers_alarm>|<timers_named_alarm>) (go off|ring)"
          - "(<timers_what_is>|show [me]) (my|our|the) <timers_alarm> [[is] set [for|to]]"
          - "(tell me|check|list|show [me]|what are (my|our|the)) <timers_alarms>"
          - "(what|which|how many) alarms (are [there]|do (i|we) have|have i [got]|did i) [set|on] [[for] <timers_then>]"
          - "((are|is) there|do (i|we) have|have i (got|set)|did i set) [any] alarm[s] [set|on] [(for|at) <timers_then>|{when}]"
          - "([are] any alarms|is [an] <timers_alarm>) [still] (set|on) [for <timers_then>]"
          - "<timers_how_long> (until|till) <timers_alarm> [goes off|rings]"
        slots: {kind: alarm}
      - sentences:
          - "(what|which|how many) reminders (are [there]|do (i|we) have|have i [got]) [set] [[for] <timers_then>]"
          - "((are|is) there|do (i|we) have|have i got) [any] reminder[s] [set] [[for] <timers_then>]"
          - "(list|show [me]|tell me|read [me]|what are [all] (my|our|the)) <timers_reminders>"
          - "(when|what time|what) is (my|our|the) <timers_reminder>"
        slots: {kind: reminder}
      - sentences: ["<timers_how_long> [<timers_left>] on <timers_it>", "how much longer"]
        slots: {it: true}
      - sentences:
          - "<timers_how_long> [<timers_left>] on (the|my) {timers_label:label}"
          - "<timers_how_long> (until|till) the {timers_label:label} (is|are) (done|ready)"
          - "<timers_how_long> [has|have] the {timers_label:label} got [left|to go]"
          - "how (is|are) (the|my) {timers_label:label} (doing|looking) for time"
        slots: {bare: true}
  ReminderSet:
    data:
      - sentences:
          - "[{when}] <timers_remind> <timers_time> [to [{text}]]"
          - "[{when}] <timers_remind> <timers_time> {timers_not:prefix} {text}"
          - "<timers_remind> ([<times_at>] on {times_date_alone:day}|on {times_date_alone:day} [{part}] <times_at>) to {text}"
          - "<timers_set> reminder to {text} for {day} [{part}] <times_at>"
          - "tell (me|us) {when} to {text}"
          - "<timers_remind> (later [on]|in a [little] (bit|while)|(after|before) (breakfast|lunch|tea|dinner|supper|school|work|bed)) to {text}"
          - "[{when}] (remember|do not [let me] forget) to {text}"
      # A `fact` has times of its own: "at four that the match is tomorrow".
      - sentences:
          - "[{when}] <timers_remind> <timers_time> that {text}"
          - "<timers_set> <timers_new> reminder <timers_time> (about|for) {text}"
        slots: {fact: true}
      - sentences: ["[{when}] remind (me|us) <timers_time> (about|of) {text}"]
        slots: {fact: true, needs_a_time: true}
  AlarmSet:
    data:
      - sentences:
          - "[{when}] <timers_set> <timers_new> alarm [on] <timers_time> [(called|named|label[l]ed) {timers_label:label}]"
          - "<timers_set> <timers_new> ({clock} [{part}]|{length}) alarm [[for] {day} [{part}]]"
          - "<timers_set> <timers_new> alarm (to|for) <timers_clock> [<timers_called>]"
          - "<timers_set> <timers_new> {timers_label:label} alarm (for|at) <timers_clock>"
          - "alarm (for|at) <timers_clock>"
      - sentences:
          - "[{when}] (wake (me|us) [up]|get (me|us) up) <timers_time>"
          - "<timers_set> (wake up (call|alarm)|alarm to wake me [up]) <timers_time>"
        slots: {waking: true}
      - sentences: ["[<timers_set>] (another [one]|one [more]) (for|at) <timers_clock>", "and [at|for] <timers_clock> [{repeat}]"]
        slots: {again: true}
