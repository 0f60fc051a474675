# Whether words ask for silence, only show that someone is listening, or are not all yet.

words:
  # These four also count in every other language, but for its `dialogue.false_friends`.
  stops: [stop, "no", nope, wait, quiet, enough, cancel, pause, nevermind, never mind, shut up,
    hold on]
  around_a_stop: [please, ok, okay, just, now, it, that, that's, be, talking, thanks, thank you,
    hey]
  greetings: [hey, hi, hello, ok, okay, a, so, and]
  # Each is written with no letter doubled.
  murmurs: [m, hm, mh, mhm, um, uhm, uh, ah, eh, er, erm, oh, hum, umhm]
  # A breath before one of `last_stops` is often heard as one or two of `breaths`.
  last_stops: [stop]
  breaths: [i, i'll, you, we, it, it's, and, but, so, to, yeah, "yes", well, now, just, hey, hi,
    ha, huh, right, all, alright, then]
  # These are made of `stops`, and ask for the opposite.
  go_on: [no pause]
  encouragement: [ya, yah, kay, right, ooh, wow, huh, aha, ha, haha, hah, cool, nice, great, good,
    really, "true", indeed, exactly, interesting, thanks, well, hey, i see, got it, go on,
    all right, of course, thank you, makes sense]
  # A sentence cannot end on one of these. From here on, entries are single words in lower case,
  # and accents count.
  leaning: [a, an, the, and, or, but, nor, because, if, than, my, your, our, their, its, of, to,
    for, with, from, into, onto, at, as, by, i, i'm, i'd, i'll, i've, we're, we'd, you're, they're,
    it's, that's, there's, he's, she's, let's, what's, very, whose]
  # A short question can.
  stranded: [for, from, with, to, at, of, by]
  # These lean unless they follow one of `pronouns`.
  linking_verbs: [is, are, was, were]
  pronouns: [i, you, he, she, it, we, they, that, this, there]
  # While an alarm or a timer rings, these end it, with nothing but the next two lists around them.
  # No word that a sleeper mumbles, or that a recogniser makes of a bell, belongs here.
  ring_stops: [stop, enough, quiet, silence, shut up, dismiss, cancel, off, i'm up, i am up,
    we're up, we are up, i'm awake, i am awake, we're awake, i'm getting up, i am getting up,
    i heard you]
  around_a_ring_stop: [ok, okay, alright, all right, "yes", yeah, oh, hey, please, thanks,
    thank you, now, just, already, can you, could you, will you, you can, turn, switch, shut, make,
    be, it, that, that's, this, the, my, ringing, beeping, noise, sound, good morning]
  ringers: [alarm, alarms, timer, timers, alarm clock]
  # Those of `ringers` that, from another room, are left to the timers to find.
  timers: [timer, timers]
  # A short request with one of these, or of `ringers`, then needs no wake word.
  snoozes: [snooz-, minute, minutes, mins, half an hour, a bit longer, a little longer,
    let me sleep, not yet, ^later$, again later]
