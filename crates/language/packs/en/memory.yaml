# Remembering, recalling and forgetting.
#
# A block's `slots` may limit its {text}. It needs `min_words` words, must begin with a phrase of
# `first` and hold one of `has`, and may not begin with one of `not_first`, hold one of `has_not` or
# follow one of `not_after`. With `offer` the fact is kept only after a yes.

replies:
  # `fact` is one of these two. It is quoted unless `said_back` can turn it round.
  fact: '{{ "that " if (fact | split(" ") | first) not in ["to", "that"] }}{{ fact }}'
  quoted: "“{{ fact }}”"
  what: "What should I remember?"
  kept: "I'll remember {{ fact }}."
  known: "I already know {{ fact }}."
  # The newest is first.
  told: 'You told me {{ facts | join(", and before that, ") }}.'
  closest: 'This is the closest I have. {% include "memory.told" %}'
  some: 'I have {{ total }} memories. {% include "memory.told" %}'
  nothing_about: "I don't remember anything about that."
  nothing_yet: "You haven't asked me to remember anything."
  ask_by_topic: "I have nothing from since this device was paired. For older things, ask me about a topic."
  forgotten: "I've forgotten {{ fact }}."
  unclear: "I'm not sure what you mean, so I've forgotten nothing. Tell me what to forget."
  no_match: "I don't remember anything like that, so I've forgotten nothing."
  which: "I'm not sure which you mean, so I've forgotten nothing. You told me {{ facts | join(', and ') }}. Tell me what to forget in those words."
  not_all: "I forget one thing at a time by voice. The command line can delete them all."
  no_words: "I can't, because a memory needs some words."
  too_long: "I can't, because a memory is at most {{ most }} characters."
  full: "I can't, because all {{ most }} memories are in use."
  broken: "My memory is not working. The log says why."
  # Each follows "Shall I". `words` is the fact as it was said.
  to_remember: "remember {{ fact }}"
  to_forget: "forget {{ fact }}"
  to_forget_about: 'forget the memory that matches "{{ words }}"'
  to_forget_latest: "forget the latest memory"
  to_recall: "look through my memories"

# How the speaker and the listener change places. A key of two words swaps the second where it
# follows the first, and `^` is the start. A fact with a word of `unsafe` is quoted instead.
said_back:
  unsafe: []
  swaps: {i: you, me: you, we: you, us: you, my: your, our: your, myself: yourself,
    ourselves: yourselves, ours: yours, i'm: you're, we're: you're, i've: you've, we've: you've,
    i'll: you'll, we'll: you'll, i'd: you'd, we'd: you'd, i am: are, i was: were, i wasn't: weren't,
    is mine: yours, are mine: yours, was mine: yours, were mine: yours, of mine: yours, not mine: yours,
    you: me, ^ you: I, that you: I, and you: I, but you: I, if you: I, when you: I, because you: I,
    so you: I, your: my, yours: mine, yourself: myself, you're: I'm, you've: I've, you'll: I'll,
    you'd: I'd, you are: am, you were: was}

words:
  # They come after the fact, with any of `around_keep_that`. A fact has one of `stating`, and starts with none of `unclear`.
  keep_that: [just so you know$, remember that, remember this, remember it, don't forget that, don't forget it, hang on to that, hang onto that, hold on to that,
    keep that, keep that in mind, bear that in mind, save that, store that, memorise that, memorize that]
  around_keep_that: [somewhere, safe, for later, for future, for the future, in future, instead, too, as well, do, try to, you must, you should]
  stating: [is, are, am, was, were, "'s", "'m", "'re", has, have, takes, take, likes, like, loves, love, hates, hate, prefers, prefer, lives, live, works, work,
    goes, runs, starts, ends, expires, costs, needs, wears, wear, keep, keeps, can't, doesn't, don't, parked, put, left]
  lead_ins: [just so you know, so you know, for your information, fyi, for future reference, for the record]
  unclear: [it, that, this, they, you]
  # For words that nothing else has read. With one of `of_keeping` they are more than a fact.
  forgetting: [forget, forget about, stop remembering, you needn't remember, no need to remember]
  of_keeping: [remember, remind, forget, forgot, memory, memories, mind]

expansion_rules:
  memory_keep: "[you (must|should|need to|have to)|try to|do] (remember|memorize|memorise|keep in mind|bear in mind|do not forget)"
  memory_said: "what i (said|told you)"

intents:
  Remember:
    data:
      - sentences: ["<memory_keep> (that|this) {text}"]
        slots:
          min_words: 2
          not_first: [to, for ever, forever, for me, for later, for next time, instead, time i, time we, time you, time when, time that, time at, time in, day i,
            day we, day you, day when, night i, night we, night you, night when]
      # With no "that", the words must look like a statement: "remember my name" is none.
      - sentences: ["<memory_keep> {text}"]
        slots:
          min_words: 4
          not_first: &reminiscing [to, when, how, what, where, who, why, if, me, us, time, day, night,
            that, this, about, the time, the day, the night, the days, those]
      - sentences: ["<memory_keep> {text}"]
        slots: {min_words: 2, has: [is, are, am], not_first: *reminiscing}
      - sentences: ["<memory_keep> {text}"]
        slots: {min_words: 2, first: [i, we]}
      - sentences: ["do not let (me|us) forget that {text}"]
        slots: {min_words: 3}
      - sentences: ["(so you know|so you are aware|for your information|fyi|for future reference|for the record|you (should|ought to) know) [that] {text}"]
        slots: {min_words: 3, offer: true, not_first: [what, how, who, when, where, why, it, that, this, you, about, by]}
      - sentences: ["remember (this|something)", "remember that (for ever [and ever]|forever|for later|for next time)"]
  Forget:
    data:
      - sentences:
          - "forget (that|<memory_said>|last (thing [i (said|told you)]|memory))"
          - "(delete|erase) (that|last) memory"
          - "do not remember that"
      - sentences:
          - "forget (that|about|(<memory_said>|what you know|everything) about) {text}"
          - "(delete|erase) [your] memory (about|of|that) {text}"
        slots: {not_first: [one, ones, timer, alarm, reminder, last one]}
      - sentences: ["forget {text}"]
        slots: {first: [my, our, where, when]}
      - sentences:
          - "forget (everything|it all) [[you know] about me]"
          - "(delete|erase|clear|forget) all [of] [your] memories"
        slots: {all: true}
  Recall:
    data:
      - sentences:
          - "what (do you remember|(did|have) i (tell|told|ask|asked) you to remember) [about (me|{text})]"
          - "what do you know about me"
          - "(list|show [me]|what are|tell me) [all] (your|my) memories"
          - "tell me (what|everything) you (remember|know) about me"
          - "recall {text}"
