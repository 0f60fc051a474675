# eSpeak NG lacks the language, and this one is spelt most alike.
espeak: es
words:
  abbreviations: [Sr, Sra, Dr, Dra, Av, páx, núm, aprox, ex]
