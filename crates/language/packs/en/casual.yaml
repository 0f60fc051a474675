# Casual talk of timers, alarms, reminders and events, and the words that stand for what was just
# spoken of. English only.
words:
  # Each of these stands for the day that was last named, or for a day beside it.
  that_day: [that day, that whole day, the same day, that same day, that date, same day]
  that_part: [that morning, that afternoon, that evening, that night, the same morning, the same evening]
  that_weekend: [that weekend, the same weekend]
  that_week: [that week, the same week]
  day_before: [the day before, the previous day]
  part_before: [the night before, the evening before, the morning before]
  day_after: [the day after, the next day, the following day]
  part_after: [the morning after, the next morning, the following morning]
  # Only these may follow the last four. After any other, as in "the day before Easter", they are no stand-in.
  after_a_shift: [to, at, about, please, too, instead]
  parts: [morning, afternoon, evening, night]
  # With one of these before it, a day needs no "on".
  before_a_day: ["on", for, by, until, till, to, from, of, about, is, s, after, before]
  same_days: [same days, the same days, on the same days, for the same days, on those days, for those days]
  same_time: [same again, the same again, same time, the same time, at the same time, at that time, for that time, for the same time]
  that_long: [that long, the same length, the same amount of time, that many minutes, that amount of time]
  # At the end of a clause, their hour is the nearest to the time that was just set.
  without_an_hour: [five past, ten past, quarter past, twenty past, twenty five past, half past, twenty five to, twenty to,
    quarter to, ten to, five to]
  # All that a reminder is of, if it is of the last thing that was written down.
  that_thing: [it, that, this, them, those, do it, do that, that too, that as well, it too]
  # What is unwanted with one of these may be a new one, or unwanted only for a while.
  not_for_good: [need a, need an, want a, want an, need for a, need for an, next week, this week, that week, all week, a week, the week, weeks,
    fortnight, next month, this month, a month, few days]
  # A clause starts at one of these, as it does after a pause.
  new_clause: [so, but, because, cos]

# Each key lists marks, and its value the phrases that carry them. The longest phrase wins.
marks:
  # What is spoken of.
  timer: timer | countdown | count down
  timer many: timers
  alarm: alarm | alarm clock | wake up call
  alarm many: alarms
  reminder: reminder | nudge
  reminder many: reminders
  it: it | that | this
  it one: that one | this one
  it them: them | those | these | they
  one: one | ones
  many: both | all | both of them | all of them | them all | the lot
  both: both | both of them
  shortest: short | shorter | shortest | little
  shortest one: quick one | shorter one
  longest: longest | long
  longest one: longer one | big one
  earliest: early | earliest
  earliest one: earlier one
  latest: late | latest
  latest one: later one
  # They stand for whatever will ring.
  ringing sounding: ring | ringing | counting | timing | beep | beeping | buzzing
  ringing: (tell | telling) (me | us)
  ringing waking: (wake | waking) (me | us) [up]
  ringing reminding: (remind | reminding) (me | us) [about | of]
  rings: (go | goes | going) off | (will | going to) ring | rings | finishes | ends | still on | still set

  # Deeds. Those that are `unwanted` need no place at the head of a clause, and are no negation.
  cancel: >-
    cancel | delete | remove | scrap | ditch | kill | drop | lose | forget [about] | clear | stop | end | bin | axe | scratch |
    get rid [of] | do away with | dismiss | (turn | switch | shut) off | chuck | nix | dump | junk
  cancel unwanted: >-
    [i | we] (do not | no longer | will not) (need | want) | [you] (need not | needn't | do not) bother [with] | no need (for | to) |
    you (do not need | do not have) to | you (need not | needn't) | never mind the | (done | finished) with | can go
  # Other ways to cancel are also said of the thing itself: "drop the rice".
  outright: cancel
  skip: skip | miss out | leave out
  pause: pause | hold | freeze | put on hold
  resume: resume | unpause | un pause | carry on [with] | continue | keep going | off you go | go again | going again | back on | start again
  restart: restart | reset | from the top | from scratch
  start: start | set [up] | do | run | make | begin | put | stick | pop | put on | stick on | pop on | get | give | have | need | want | would like | use
  over: over | all over
  move: move | shift | push | change | switch | bump | reschedule | bring | put | should be | needs to be
  more: another | an extra | extra | a further | further | more | add | extend | plus | tack on
  more vague: "[a] [tiny | little] [bit | touch] longer | more time"
  less: "off | less | shorter | shorten | cut | subtract | minus"
  later: later | back | after | afterwards | after that | after it
  earlier: earlier | forward | sooner | before | before that | before it
  once: just this once | this once | just for | just that day | for once | only

  # Asking after one.
  asks: >-
    how | what | when | which | is | are | has | have | do | does | will | can i | can we | should i | any | check [on] | tell me how |
    how (long | much | many minutes | much time | much longer) | what time | which of them
  state: >-
    left | to go | remaining | eta | for time | time left | running | ticking | counting down | time check | timer check
  state slight: >-
    ready | done | finished | cooked | doing | looking | (getting | coming) (on | along) | going | got | up | out | yet | due |
    how (long | much longer) | how about now | what about now
  of_time: how long | how much (time | longer) | how many minutes | time left | for time | eta
  all_running: running | ticking | counting down
  making: make | change | set
  us: me | us | like
  merely: just | only
  weekdays one: weekday one
  weekdays alarm: weekday alarm
  weekends one: weekend one
  weekends alarm: weekend alarm
  asking_when: when
  ordinal: first | second | third | fourth | fifth | last | next | other
  on_top: "on"
  asks slight: how about now | what about now
  first: first | next | soonest
  read_back: read (back | out) | read (them | those | that | it) (back | out) | list | run through | go over

  # Asking for a new timer.
  timing: >-
    time (it | them | that | this | those | me | us | him | her) | on the clock | starting [from] now | keep time | keep track | keep an eye on the (time | clock) |
    (tell | let) (me | us) [know] when | (shout | beep | buzz | ping) [me | us] when | count (it | that) down | start the clock
  wants: wants | needs | they (want | need) | will (need | want) | (has | have | need | needs) to | got to | goes in for | go in for
  gone_in: (gone | went | going) in | (is | are | s) in [the oven] | in the oven | on the hob | just put
  pomodoro: pomodoro
  to: to | should be | needs to be | (move | change) (it | that) to
  "no": "no"
  for: for | of
  inside: in | into
  unit: second | seconds | sec | secs | minute | minutes | min | mins | hour | hours | hr | hrs
  another: another [one] | [a] (second | backup | back up | spare) [one] | one more | also | too | as well | can be | make
  backup: "[a] (backup | back up | spare) [one | alarm] | just in case | to be safe | to be on the safe side"
  # What is commonly timed. With such a label, a length needs no other words to start a timer.
  timed: >-
    rice | pasta | noodles | spaghetti | egg | eggs | porridge | oats | tea | coffee | toast | bread | dough | loaf | rolls | cake | cakes | sponge |
    sponges | scones | muffins | cookies | biscuits | brownies | pie | pies | pastry | pizza | chips | fries | potato | potatoes | spuds | roasties |
    wedges | veg | vegetables | veggies | broccoli | carrots | peas | beans | sprouts | corn | lentils | quinoa | couscous | soup | stew | curry | sauce |
    casserole | lasagne | lasagna | chicken | turkey | beef | lamb | pork | roast | steak | steaks | sausages | bacon | burgers | fish | fingers | salmon |
    nuggets | dumplings | garlic | pudding | crumble | tofu | gnocchi | risotto | bake | oven | grill | wine | bottle | bottles | formula | laundry |
    washing | wash | dryer | nap | teeth | toothbrush | brushing | bath | shower | mask | dye | plank | planks | stretch | stretches | stretching | rest | break |
    workout | yoga | meditation | reading | homework | practice | piano | revision | study | focus | screen | tidy | tidying | parking | cooling | proving

  chore: bin | bins | recycling | rubbish | trash

  # Mending what was just set.
  mending: >-
    no | nope | actually | sorry | oops | wait | hang on | hold on | i (mean | meant | said) | (make | call) (it | that) | change (it | that) to |
    (it | that) should be | should be | it says | says | it is | try | better | rather | instead | let us (say | do | make it) | i tell a lie | scratch that |
    on second thoughts | move (it | that) to | in fact | go with
  # Of those, these are also said to ask for a moment, to tell how things are, or only to mend.
  halting: wait | hang on | hold on | sorry
  telling: it is | s
  replacing: i (mean | meant | said) | (make | call) (it | that) | (change | move) (it | that) to | [it | that] should be | instead
  except: not [on] | except [on] | but not [on] | apart from | no need on

  # They say nothing here.
  idle: >-
    s | to | on | in | at | with | about | then | though | anyway | any more | anymore | after all | too | as well | me | us | you | your | his | her | their | its |
    there | be | been | still | nearly | almost | already | go | go on | ooh | ah | eh | ugh | hmm | argh | k | kay | fine | good | great | lovely | brilliant | perfect |
    cool | dear | love | mate | yeah | exactly | roughly | like | quick | quickly | you can | you may | could do | for a (sec | second | moment | bit) | by | i | we | she | he |
    i (shall | will) | can i | that is all | time | whatever | some | completely | entirely | altogether | going | take | knock | stick | pop | let | now then | am | would | shall
  # After one of these, a verb is no order.
  no_order: i | we | he | she | they | who | to | did | never | not | might | will | would | the | a | an | my | our | his | her | their | i (shall | will) | can i
  # With one of these, nothing is set or changed. So it is with `turns.conditions` and `turns.limits`.
  hedge: >-
    keeps | usually | always | sometimes | yesterday | ago | was | (they | we | you) were | took | why |
    should i | should we | might | maybe | i will | we will | i am going to | we are going to | phone | recipe says | (wait | hang on | hold on) a second
  reported: says | (he | she) goes
