# Several requests in one turn, and the words that forbid, correct or limit a request.

replies:
  forbidden: "All right, I've changed nothing."
  hedged: "I didn't follow all of that, so I've done nothing. I can't wait for a condition, or repeat an action."
  missed: "I didn't understand “{{ words }}”, so I left that out."

words:
  # They stand between two requests, as punctuation may.
  joiners: ["and", "then", "after that", "afterwards", "and also", "as well as", "and finally", "and next", "while you're at it"]
  # What comes before one of these is not wanted now, or not for certain.
  conditions: ["if", "when", "whenever", "unless", "until", "till", "once", "as soon as", "as long as", "while", "before", "after", "provided", "providing", "assuming", "in case", "depending", "every", "each time", "daily", "later", "soon", "in a bit", "in a while", "at sunset", "at sunrise", "at dusk", "at dawn", "at bedtime", "on weekdays", "at weekends"]
  # With one of these in words that are not understood, the rest is not done either.
  limits: ["except", "but", "apart from", "other than", "besides", "only", "or", "instead", "rather", "said", "says", "told", "asked", "joking", "kidding", "pretending", "sarcastic"]
  # At the start of a clause, they take back the request before it.
  taking_back: ["no", "nope", "wait", "hang on", "hold on", "oh no", "oh wait", "oops", "sorry", "actually", "i mean", "i meant", "i tell a lie", "make that", "or rather", "never mind", "nevermind", "scratch that", "cancel that", "forget it", "forget that", "leave it", "just kidding", "only joking", "on second thought", "on second thoughts", "no don't", "actually don't", "wait don't"]
  # With a length after it, one of these takes nothing back.
  waiting: ["wait", "wait for"]
  # They negate a request from its start. Those under `negating` do so from anywhere.
  forbidding: ["don't", "do not", "never", "don't ever", "do not ever", "don't you", "don't you dare", "you don't need to", "you don't have to", "no need to", "there's no need to", "you needn't", "you must not", "you mustn't", "you shouldn't", "you should not", "i don't want you to", "i do not want you to", "i don't want to", "i don't need you to", "i didn't ask you to", "i didn't say", "i'd rather you didn't", "better not", "not", "try not to", "make sure you don't"]
  negating: []
  # The negation in these forbids nothing that follows.
  not_forbidding: ["not only", "not a fan of", "never mind", "not so", "not as", "not quite", "not all the way", "not completely", "not that bright", "not that dim", "not that dark", "not that loud", "not that much", "not that far", "not this song", "not this track"]
  # A clause that begins so only gives a reason.
  reasons: ["i'm", "i am", "we're", "we are", "it's", "it is", "i feel", "it feels", "because"]
  # So does one that begins so, if it is no request by itself.
  remarks: ["i've", "i have", "we've", "we have", "i need", "we need", "i must", "i'll", "we'll", "i got", "we got", "i forgot", "i found", "we found", "i bought", "we bought", "i paid", "i already", "we already", "i just", "we just", "i can hear", "he's", "he is", "she's", "she is", "they're", "they are", "they've", "you're", "that's", "that is", "that was", "there's", "there is", "there are", "it was", "it looks", "it smells", "everyone's", "everybody's", "someone's", "somebody's", "the kids are", "the children are", "the baby's", "the baby is", "dinner's", "dinner is", "tea's", "lunch is", "my hands are", "my head", "time for", "time to"]
  # As a clause of their own they ask for nothing, and a negation in them forbids nothing.
  asides: ["fine", "ugh", "good", "great", "lovely", "brilliant", "perfect", "cool", "phew", "whoa", "wow", "argh", "ah", "ooh", "hmm", "gosh", "blimey", "oh dear", "anyway", "honestly", "come on", "fair enough", "in that case", "tell you what", "you know what", "while i remember", "while i think of it", "before i forget", "i don't need it", "we don't need it", "i don't need them", "we don't need them", "we don't need any", "i don't need it any more", "we don't need it any more", "i don't need it anymore", "we don't need it anymore", "i can't hear", "i can't see", "i can't sleep", "i can't hear myself think"]
  # After a turn that is only one of these, "it" is still what it was.
  thanks: ["thanks", "thank you", "thanks a lot", "thank you very much", "cheers", "great", "perfect", "great thanks", "okay thanks"]
  # As a clause of their own, they ask for nothing.
  courtesies: ["please", "if you can", "if you could", "if you would", "if you don't mind", "if possible", "if that's okay", "would you mind", "cheers", "don't worry", "no problem", "good morning", "good evening", "quick", "one more thing", "first", "by the way", "do me a favour", "do me a favor", "be an angel", "be a dear", "be a love", "be a pal", "be a sport", "be so kind"]
  # After a question, a clause that begins with one of these may be part of it.
  determiners: ["the", "my", "our", "all", "every", "everything", "both"]

  # The rest find a request among talk. A pack with no `subjects` does without that.
  # A statement starts with one of `subjects` or `without_a_subject`, or soon has a word of `finite`.
  subjects: [i, we, he, she, they, it, you, there, someone, somebody, everyone, everybody, nobody, everything, nothing]
  without_a_subject: [can't see, can't hear, can't find, can't sleep, can't think, can't be bothered, got a, got some, got it, got them, got to, got no,
    found, forgot, bought, picked up, ran out, run out, running, heading, going, leaving, coming, getting, looks, sounds, smells, seems, feels, turns out,
    done for, done with, all done, back again, just got, just in, just back, nearly, almost, need a wee, don't need it, don't need them, while i, while we,
    while the, while you, before anyone, before there's, before someone, as i, as we, as it's, since, speaking of, talking of, too, bit, a bit too, way too,
    no she, no he, no they, no i, no we, no it, what a, how lovely, how annoying, look at, look what, guess what, love this, hate this]
  finite: [is, are, was, were, has, have, had, ll, will, won, would, can, cannot, could, must, might, should, isn, aren, wasn, hasn, haven, doesn, didn,
    does, did, wants, want, needs, need, likes, loves, hates, says, said, thinks, reckons, gets, got, goes, went, came, comes, keeps, looks, look, smells,
    sounds, feels, seems, runs, ran, starts, started, ends, ended, finished, stopped, arrived, rang, called, left, took, brought, bought, ate, used, made,
    liked, loved, fed, broke, died, woke, fell, hurts, hurt, just, re, ve]
  # One of `clitics` is a verb before a word of `framing`, or one with such an ending.
  clitics: [s]
  verb_endings: [ing, ed]
  # An order starts with one of `verbs`, and a question with one of `asking`.
  verbs: [turn, switch, put, set, make, change, add, take, get, give, start, stop, pause, resume, unpause, play, skip, open, close, shut, lock, unlock, dim,
    brighten, lower, raise, draw, pull, drop, bump, knock, stick, pop, chuck, bung, whack, kill, cancel, delete, remove, clear, wipe, scrap, bin, ditch, lose,
    forget, tick, cross, check, mark, read, tell, remind, wake, remember, note, write, jot, save, keep, send, run, dock, mute, unmute, move, push, book, show,
    list, find, search, look up, roll, throw, flip, toss, time, snooze, restart, reset, fire up, crank, bring, let, call, ring, text, email, order, buy, sing,
    say, speak, talk, repeat, spell, convert, work out, count, try, use, leave, hold, light, warm, cool, heat, do the, do a, do it, do that, see to, nudge, ping, nag, block]
  asking: [what, whats, whatever, when, where, who, whose, which, why, how, is, are, am, was, were, has, have, had, do i, do we, do you, does, did, will, would, shall,
    should, can i, could i, may i, might i, any, anything, isn't, aren't]
  # A statement that starts so asks for something, and is never passed over.
  wishes: [i want, we want, i'd like, we'd like, i would like, i should like, i shall want, i'd love, i'd rather, i need you, i wonder, i was wondering, i'd better have,
    you can, you'll have to, you could, you should, you must, you need, you may, you needn't, you don't, that can, it can, those can, they can, those need, that needs, it needs]
  # Words that start so belong to the request beside them.
  attaching: [in, "on", at, to, for, from, with, by, under, over, of, "off", up, down, the, a, an, my, our, his, her, their, and, plus, all, both, half, more, less,
    "no", here, there, upstairs, downstairs, outside, everywhere, again, twice, same]
  # They are left off a clause's start. So is one of `urging`, before one of `verbs`.
  lead_ins: [oh, ah, ooh, ugh, um, uh, er, erm, eh, hmm, well, so, and, then, now then, okay, ok, k, alright, all right, fine, yeah, yes, hey, anyway, honestly, also,
    actually, please, go on then, go on and, in that case, which means, because, cos, yikes, oops, oh hell, oh god, oh dear, by the way, i think, i suppose, i guess, i reckon,
    maybe, perhaps, "^except i", "^but first"]
  urging: [do, just, now, right, quickly, you can, you may, you could, you can just, you'll have to, you'll need to, you need to, you'd better, you had better, you might as well, you must, we'd better, better, best,
    let's, we can, could you, can you, would you, will you, could you possibly, would you kindly, would you be so kind as to, would you be kind enough to,
    would you be able to, are you able to, do you think you could, i wonder if you could, i wonder whether you could, i was wondering if you could,
    any chance you could, be a dear and, be a love and, do me a favour and, i'd like you to, i want you to, i need you to, feel free to, go and, go ahead and, time to]
  # They are left off its end.
  tails: [then, though, anyway, after all, please, thanks, thank you, cheers, dear, love, mate, darling, for me, for us, if you would, if you could, if you can,
    if you please, if you don't mind, if you have any, if you've got any, would you, will you, could you, can you, yeah, while you're there, while you're at it, for next time,
    by any chance, by any miracle, at all, do you know, do you think, do you reckon, do you suppose, i wonder, real quick, one last time, a sec, i think, i suppose, did i say]
  # As a clause of their own, they are only manner or feeling.
  exclamations: [morning, evening, afternoon, good afternoon, night, goodness, heavens, gosh, god, oh my god, oh no, oh help, oh bother, bother, damn, blast, yuck, ha, aha,
    shh, hush, brr, yay, hooray, bless, grim, nice, excellent, splendid, wonderful, marvellous, super, awesome, sweet, right you are, well then, told you, there, there we are, there we go,
    there's a love, there's a dear, that's it, that's that, that'll do, that's us, here we go, at last, finally, of course, obviously, sadly, unfortunately, luckily,
    apparently, everyone, guys, folks, listen, look, go on, never mind, no worries, not to worry, hang on, wait, whoops, bye, goodbye, quick one, quick question, question,
    out of interest, just checking, just wondering, just curious, i beg your pardon, i do beg your pardon, set my mind at rest, settle an argument, you know, same as always]
  # With no punctuation, a clause ends before one of these two, unless a word of `binding` comes first.
  before_a_reason: [because, cos, so i can, so we can, so she can, so he can, so they can, so people can, so that, i'm, i've, i'll, i can't, i need a, i got, we're, we've,
    it's, she's, he's, they're, someone's, somebody's, everyone's, while i, while we, while the, before anyone, before someone, before there's]
  before_a_request: [so, can you, could you, would you, will you, you can, please]
  binding: [if, when, whenever, unless, until, till, once, as, while, before, after, that, and, but, or, so, because, case, whether, what, where, how, why, who, which, think,
    know, say, says, said, sure, me, to, you, him, her, them, i, we, they, he, she, not, never, t, ll, will, can, could, would, should, might, must, always, usually, play,
    remember, note, time, like, called]
  # Talk with one of `quoting` makes the order somebody else's words. With one of `reporting` it may.
  quoting: [said$, says$, say$, saying$, told me$, told him$, told her$, told them$, told us$, asked$, asks$, shouted$, shouts$, yelled$, yelling$, screamed$, whispered$,
    whispers$, goes$, i go$, like$, reads$, wrote$, is$, after me$, imagine, pretend, suppose we, for example, what he said, what she said]
  reporting: [said, says, say, told, tells, asked, asks, shouted, yelled, dreamt, dreamed]
  # After a request, talk with one of these takes it back.
  dissent: [don't mean, didn't mean, don't think, not really, not sure, changed my mind, i'll do it, i can do it, myself$, don't want that, don't want you, don't bother,
    no way, not yet, not now, a joke, i wish, i'd rather, mustn't, shouldn't, can wait,
    absolutely not, certainly not, of course not, definitely not, take that back, take it back]
  # The state that follows one of these is not wanted.
  unwanted_state: [don't want it$, don't want them$, don't want that$, don't want those$, don't need it$, don't need them$, didn't want it$, didn't want them$]
  # They tell a driver the way.
  directions: [turn off at the, turn on at the, turn up at the, turn down at the, turn off by the, turn off before the, turn off after the, turn off past the]
  # Talk with one of these may spare something from a change.
  sparing: [keep, stay, stays, remain, remains, leave the, leave that, leave it, be left, still need, still needs, still want, still wants, still using, apart from]
  # With one of these, or a plural, a request is for several.
  several: [all, every, everything, both]
  # A question of a state, then `if_so` and an order for the other state, or `if_not` and one for the same.
  if_so: [if so, if it is, if they are, if i have, if i did, if we have, if we did, if yes]
  if_not: [if not, if it isn't, if it's not, if it is not, if they aren't, if they're not, if they are not, if i haven't, if i didn't]
  being_on: ["on", open, unlocked, running, playing, going, set]
  being_off: ["off", out, shut, close, closed, lock, locked]
  making_on: [turn it on, turn them on, switch it on, switch them on, put it on, open it, open them, add it, add them, add some]
  making_off: [turn it off, turn them off, switch it off, switch them off, put it off, put it out, put them out, lock it, lock them, close it, close them,
    shut it, shut them, stop it, pause it, cancel it, cancel them, kill it, take it off, take them off]
  # What points at something in the talk. After one of `demonstratives` may come one of `stand_ins`, or of `labelled`.
  pronouns: [it, that, them, those, this, these, him]
  demonstratives: [that, those, this, these]
  stand_ins: [one, ones, lot]
  labelled: [timer, alarm, reminder, event, appointment, note]
  that_day: [that day, on that day, for that day, on the day, for it$]
  # A thing's name comes after one of `before_a_thing`, and ends at a word of `framing`. One that ends at `of` is only a measure.
  before_a_thing: [the, a, an, my, our, his, her, their, some, any, "no", more, of, last, forgot, forgotten, need, needs, bought, got, found, says, low, short, "on", without]
  of: [of]
  framing: [the, a, an, my, our, your, his, her, their, some, any, "no", more, last, every, all, both, another, other, this, that, these, those, i, we, you, he, she, they, it,
    me, us, him, them, there, here, someone, somebody, everyone, everybody, nobody, everything, nothing, something, anything, one, ones, lot, bit, thing, things, way, time,
    of, in, "on", at, to, for, from, with, by, into, onto, over, under, about, as, than, like, "off", out, up, down, back, away, round, around, home, not, never, so, too, very,
    really, quite, still, already, nearly, almost, always, ever, just, now, again, yet, today, tonight, tomorrow, yesterday, earlier, but, or, if, when, because, be, been,
    being, done, gone, ready, got, had, finished, over, open, shut, asleep, awake, hung, paid, sorted, fine, full, empty, hot, cold, late, wrong, right, enough, due, kids,
    children, baby, mum, dad, rest, moment, minute, while]
