# eSpeak NG lacks the language, and this one is spelt most alike.
espeak: cy
