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
