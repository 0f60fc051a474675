# The conversation's own words, and what it listens for in answers and requests.
# In a word list, `stem-` and `-ending` are parts of words, and `^` and `$` are a clause's edges.

replies:
  # An action is a bare infinitive phrase: "turn off the lamp".
  shall_i: "Shall I {{ action }}?"
  needs_approval: "To {{ action }}, I need approval in the cockpit or on the command line."
  not_approved: "It was not approved, so I did not {{ action }}."
  lapsed: "I restarted, so the request to {{ action }} has lapsed. Please check whether it was done."
  you_told_me: "You told me {{ fact }}."
  apology: "Sorry, something went wrong. Please try again."
  apology_hearing: "Sorry, I couldn't hear that. My hearing isn't working right now. Please try again."
  apology_model: "Sorry, the language model that I think with isn't answering. Please try again."
  apology_voice: "Sorry, my voice isn't working right now. Please try again in a moment."
  apology_conversation: "Sorry, my conversation service was interrupted. Please try again in a moment."
  # An alarm or a timer no longer rings.
  stopped: "Stopped."
  okay: "Okay."
  one_moment: "One moment."
  still_working: "Still working on it."
  i_will_not: "All right, I won't."
  question_expired: "That question has expired. Please ask me again."
  too_many_steps: "That needs more steps than I am allowed, so I have stopped."
  cannot_see: "I can't see images with the model that I am using."
  english_only: "I can't answer that: the model that I am using knows only English."
  say_it_whole: "I can't go on from the last request, so please say this one in full."
  nothing_done: "I can't do that, so I have done nothing."
  not_kept: "I keep a fact only if you begin with “remember that”."
  unsayable: "A tool answered, but I can't put its answer into words."
  no_answer: "I can't answer that."
  done: "Done."
  did_not_work: "That did not work."
  tool_not_allowed: "That tool may not be used in this reply."
  cannot_confirm_here: "That needs confirming, which I can't accept from here. Please ask me on one of my own devices."
  not_run_too_many_steps: "Not run: too many steps in one turn."
  not_run_refused: "The user said no, so it did not run."
  not_run_unconfirmed: "The user did not confirm it, so it did not run."
  not_run_unanswered: "Nobody gave permission in time, so it did not run."
  not_run_cancelled: "It was cancelled, and did not run."
  not_run_unrecorded: "I did not do that, since I could not record it."
  cancelled_midway: "It was cancelled while it ran, and may have taken effect."
  took_too_long: "That took too long, so I cannot tell whether it worked."

words:
  # These are said, in turn with `one_moment` and `still_working`.
  more_fillers: ["Just a second.", "Let me see.", "Bear with me.", "Give me a moment.",
    "Just a moment."]
  more_later_fillers: ["This is taking a while.", "I'm still on it."]
  # These five also count in every other language, but for the words in its `false_friends`. A word
  # of `agreement` is also said only to show that one follows.
  agreement: ["yes", yeah, yep, yup, sure, ok, okay, alright]
  "yes": [certainly, absolutely, definitely, confirm, confirmed, correct, affirmative, proceed,
    go ahead, go for it, do it, do that, please do, of course, all right, that's right]
  "no": ["no", nope, nah, don't, dont, cancel, stop, nevermind, negative, nothing, neither, do not,
    never mind, not now, not yet, leave it, forget it, forget that, better not, of course not,
    certainly not, absolutely not, definitely not, no way]
  courtesy: [please, thanks, thank you, oh, um, uh, well, now]
  around_a_no: [do, it, that, ok, okay, alright]
  # Enough for a safe call, and never for a risky one.
  weak_yes: [right, exactly, do, that is right, that is it, that's it]
  # They leave a no as it is, and make a yes less than plain.
  asides: [hey, hi, hello, so, and, also, actually, sorry, again, just, kindly, right now, for me,
    excuse me, let's]
  # Over a question, these answer it. Any other no asks for silence.
  plain_no: ["no", nope]
  repeats: [say that again, say it again, say again, repeat, repeat that, repeat it, pardon,
    come again, what did you say, what did you just say, what was that, say that one more time,
    say it one more time, say that once more, tell me again, tell me that again, repeat yourself,
    repeat what you said, repeat what you just said, repeat the last thing you said,
    repeat your answer, repeat the last answer, what was the last thing you said,
    i didn't catch that, i did not catch that, i didn't hear that, i didn't hear you,
    i didn't hear$, i couldn't hear that, i didn't quite catch that, i didn't quite hear that, ^what$,
    what was that again, again slower, again slowly, i didn't get that, i missed that, i beg your pardon]
  around_a_repeat: [please, sorry, can, could, would, you, hey, just, me, okay, i'm sorry, again,
    one more time, once more, for me, will, slower, slowly, more slowly, a bit slower]
  in_one_sentence: [in 1 sentence, in one sentence, in a sentence, in a single sentence,
    in a word$, in 1 word$, in one word$, yes or no]
  in_two_sentences: [in 2 sentences, in two sentences, briefly, be brief, concisely, in short$,
    short answer, keep it short, ^quickly, quickly$, quickly explain, quickly tell,
    quickly describe]
  in_three_sentences: [in 3 sentences, in three sentences]
  at_length: [in detail, in depth, at length, step by step, example, examples]
  # A question has one of `question_words` near its start, or one of `asking` after its `lead_ins`.
  question_words: [what, whats, where, when, who, whose, which, how]
  asking: [is, isn't, are, aren't, was, wasn't, were, do, does, doesn't, did, didn't, has, hasn't,
    have, haven't, tell, according, read, find, search, look, check]
  lead_ins: [hey, hi, ok, okay, so, and, um, uh, please, can, could, would, you]
  # A remark begins with one of these.
  subjects: [i, we, you, it, my, our, the, this, that, there]
  # The notes are not searched for these.
  no_topic: [a, an, the, my, our, please, just, kindly, um, uh, i, me, you, it, we, they, he, she,
    is, are, was, were, be, am, do, does, did, have, what, whats, how, who, which, where, when,
    why, that, this, there, to, for, of, in, "on", at, by, with, from, about, all, any, up, down,
    can, will, would, s, re, ve, ll, d, m, and, then, also, but, or, except, unless, if, whenever,
    while, until, after, before, because, so, notes, note, notebook, vault, wrote, write, noted,
    jotted, according, based, say, says, tell, read, find, search, look, check]
