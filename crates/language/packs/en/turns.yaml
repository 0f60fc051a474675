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
  limits: ["except", "but", "apart from", "other than", "besides", "only", "or", "instead", "rather", "said", "says", "told", "asked", "joking", "kidding", "pretending"]
  # At the start of a clause, they take back the request before it.
  taking_back: ["no", "nope", "wait", "hang on", "hold on", "oh no", "oh wait", "oops", "sorry", "actually", "i mean", "i meant", "make that", "or rather", "never mind", "nevermind", "scratch that", "cancel that", "forget it", "forget that", "leave it", "just kidding", "only joking", "on second thought", "on second thoughts", "no don't", "actually don't", "wait don't"]
  # With a length after it, one of these takes nothing back.
  waiting: ["wait", "wait for"]
  # They negate a request from its start. Those under `negating` do so from anywhere.
  forbidding: ["don't", "do not", "never", "don't ever", "do not ever", "don't you", "don't you dare", "you don't need to", "you don't have to", "no need to", "there's no need to", "you needn't", "you must not", "you mustn't", "you shouldn't", "you should not", "i don't want you to", "i do not want you to", "i don't want to", "i don't need you to", "i didn't ask you to", "i didn't say", "i'd rather you didn't", "better not", "not", "try not to", "make sure you don't"]
  negating: []
  # The negation in these forbids nothing that follows.
  not_forbidding: ["not only", "not a fan of", "never mind", "not so", "not as", "not quite", "not that bright", "not that dim", "not that dark", "not that loud", "not that much", "not that far", "not this song", "not this track"]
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
