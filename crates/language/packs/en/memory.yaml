# Remembering, recalling and forgetting.
#
# A block's `slots` may limit its {text}. It needs `min_words` words, must begin with a phrase of
# `first` and hold one of `has`, and may not begin with one of `not_first`, hold one of `has_not` or
# follow one of `not_after`.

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

expansion_rules:
  memory_keep: "(remember|memorize|memorise|keep in mind|bear in mind|do not forget)"
  memory_said: "what i (said|told you)"

intents:
  Remember:
    data:
      - sentences: ["<memory_keep> (that|this) {text}"]
        slots:
          min_words: 2
          not_first: [to, time i, time we, time you, time when, time that, time at, time in, day i,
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
      - sentences: ["remember (this|something)"]
  Forget:
    data:
      - sentences:
          - "forget (that|<memory_said>|last (thing [i (said|told you)]|memory))"
          - "(delete|erase) (that|last) memory"
          - "do not remember that"
          - "forget (that|about|(<memory_said>|what you know|everything) about) {text}"
          - "(delete|erase) [your] memory (about|of|that) {text}"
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
