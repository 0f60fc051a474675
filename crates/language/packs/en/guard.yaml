# English turns are judged by the classifier, and English replies by their grammar. Any other
# language is judged by the word lists of its own guard.yaml, which de/guard.yaml explains.

words:
  # A device in another language takes a turn for English only if it has one of these.
  own_words: [the, what, what's, how, who, where, when, why, which, you, your, my, it, this, that,
    with, and, are, does, did, could, would, should, please, turn, switch, some, about, there, i'm,
    tell, call, send, "off", any, "yes", for, from]
