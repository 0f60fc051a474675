# English turns are judged by the classifier, and English replies by their grammar. Any other
# language is judged by the word lists of its own guard.yaml, which de/guard.yaml explains.

words:
  # A device in another language takes a turn for English only if it has one of these.
  own_words: [the, what, what's, how, who, where, when, why, which, you, your, my, it, this, that,
    with, and, are, does, did, could, would, should, please, turn, switch, some, about, there, i'm,
    tell, call, send, "off", any, "yes", for, from]
  # They point at something that was said before.
  referring: [it, its, this, that, these, those, they, them, he, she, his, her, your, you said,
    you used, you just, you mentioned, you mean, first, second, third, fourth, fifth, last, former,
    latter, previous, other, above, earlier, one, ones, option, options, step, point, number, here]
  # With one of these, talk that may be about the household is taken to be.
  whereabouts: ["where is", "where's", where are, where did, where do, where has, where have, where was, where were]
