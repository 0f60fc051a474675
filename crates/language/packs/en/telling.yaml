# The words that tell one fact from another, and those around dictated text.

words:
  # They say nothing about which memory or note is meant. The ends of contractions are among them.
  common: [a, about, again, all, also, am, an, and, any, anything, are, as, at, be, been, but, by,
    can, could, d, did, didn, do, does, doesn, don, everything, for, from, had, has, have, he, her,
    here, him, his, how, i, if, in, into, is, isn, it, its, just, know, ll, m, me, mine, my, myself,
    "no", not, now, of, "on", or, our, please, re, recall, remember, s, said, say, shall, she,
    should, so, some, something, t, tell, than, that, the, their, them, then, there, these, they,
    this, those, to, told, us, ve, was, we, were, what, when, where, which, who, whom, whose, why,
    will, with, would, you, your]
  # Each stands for the others: "What is my dog's name?" asks for "my dog is called Rex".
  naming: [name, called, named]
  # And "What is my name?" asks for one of these.
  own_name: [my name, call me]
  # Before a capital, these give a name too. Their case counts.
  introductions: ["I'm", "I’m", "I am"]
  # Without them, a word and its plural are mostly the same. They have no accents.
  endings: [ies, es, s, ie, e, "y"]
  # Dictated text that has only these points at something said before.
  pointing: [a, an, the, my, our, please, just, kindly, um, uh, i, me, you, it, we, they, he, she, is,
    are, was, be, am, do, does, what, how, who, which, that, this, there, to, for, of, in, "on", at,
    by, with, about, all, any, up, can, will, them, these, those, something, down]
  # They are left off the start of dictated text.
  asides: [please, um, uh]
  # And these off the start of an answer to "What should it say?".
  lead_ins: [to, that]
