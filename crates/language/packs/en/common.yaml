# What the grammar itself needs, and what every area shares.

replies:
  point: "."
  list: '{% for item in items %}{{ "" if loop.first else " and " if loop.last else ", " }}{{ item }}{% endfor %}'

skip_words: ["please", "just", "kindly", "um", "uh", "er", "erm"]

words:
  # They may come before a request, or after it.
  openings: ["hey", "hi", "hello", "okay", "ok", "oh", "o and", "so", "and", "now", "well", "also", "actually", "yes", "yeah", "no", "alright", "all right", "right", "thanks", "thank you", "sorry", "excuse me", "go ahead and", "let's", "let us", "i want you to", "i need you to", "i would like you to", "i'd like you to"]
  closings: ["thanks", "thank you", "for me", "for us", "now", "right now", "again", "will you", "would you"]
  # After one of these, a question mark does not make a question.
  polite_openings: ["can you", "could you", "would you", "will you", "can you possibly", "could you possibly", "can we", "could we"]
  # They may be left out of a template, or added to one.
  articles: ["a", "an", "the", "my", "our"]
  # For a boolean in an owner's phrase.
  "true": ["on", "yes", "true"]
  "false": ["off", "no", "false"]
  negations: ["not", "never", "nobody", "nothing", "without", "don't"]
  # With one of these, a sentence that fits an order's template only tells how things are.
  remarks: ["'s on$", "'s off$", "'s up$", "'s down$", "'s open$", "'s out$"]
  # Too common to show what a sentence is about.
  untelling: [a, an, the, my, our, please, just, kindly, um, uh, and, then, also, but, or, except,
    unless, if, when, whenever, while, until, after, before, because, so, i, me, you, it, we, they, he,
    she, is, are, was, be, am, do, does, what, how, who, which, that, this, there, to, for, of, in, "on",
    at, by, with, about, all, any, up, can, will, s, its, has, have, had, were, been]
  # A first word before a comma is passed over, unless it is a negation or one of these.
  weighty: ["timer", "later", "tonight", "today", "tomorrow", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"]

# A sentence is also tried with these spellings.
spellings:
  "can't": "can not"
  "cannot": "can not"
  "cant": "can not"
  "won't": "will not"
  "don't": "do not"
  "dont": "do not"
  "doesn't": "does not"
  "didn't": "did not"
  "isn't": "is not"
  "aren't": "are not"
  "wasn't": "was not"
  "haven't": "have not"
  "hasn't": "has not"
  "shouldn't": "should not"
  "wouldn't": "would not"
  "couldn't": "could not"
  "what's": "what is"
  "whats": "what is"
  "how's": "how is"
  "where's": "where is"
  "who's": "who is"
  "when's": "when is"
  "it's": "it is"
  "that's": "that is"
  "there's": "there is"
  "what're": "what are"
  "what'll": "what will"
  "they're": "they are"
  "we're": "we are"
  "you're": "you are"
  "i'm": "i am"
  "i'll": "i will"
  "i've": "i have"
  "i'd": "i would"
  "we'd": "we would"
  "we've": "we have"
  "let's": "let us"
  "ok": "okay"
  "colour": "color"
  "colours": "colors"
  "television": "tv"
  "telly": "tv"
  "oz": "ounce"
  "per cent": "percent"
  "%": "percent"
  "°": "degrees"
  "&": "and"

lists:
  number: {range: {from: -1000000000, to: 1000000000, fractions: any}}
  text: {wildcard: true}
