# Remembering, recalling and forgetting. The English file explains the sections. There is no
# `said_back`: a verb may be in the first person with no pronoun to show it, so every fact is quoted.

replies:
  fact: "{{ fact }}"
  quoted: "“{{ fact }}”"
  what: "O que devo memorizar?"
  kept: "Vou guardar o que disse: {{ fact }}."
  known: "Já me tinha dito: {{ fact }}."
  told: 'Você me disse: {{ facts | join(". E antes: ") }}.'
  closest: 'Isto é o mais parecido que tenho. {% include "memory.told" %}'
  some: 'Tenho {{ total }} memórias. {% include "memory.told" %}'
  nothing_about: "Não me lembro de nada sobre isso."
  nothing_yet: "Ainda não me pediu para memorizar nada."
  ask_by_topic: "Não tenho nada desde que este dispositivo foi emparelhado. Para coisas mais antigas, pergunte por um assunto."
  forgotten: "Esqueci isto: {{ fact }}."
  unclear: "Não sei a que se refere, por isso não esqueci nada. Diga o que devo esquecer."
  no_match: "Não me lembro de nada assim, por isso não esqueci nada."
  which: 'Não sei a qual se refere, por isso não esqueci nada. {% include "memory.told" %} Diga com essas palavras o que devo esquecer.'
  not_all: "Por voz, só esqueço uma coisa de cada vez. A linha de comando pode apagar tudo."
  no_words: "Não posso memorizar isso, porque não tem palavras."
  too_long: "Não posso memorizar mais de {{ most }} caracteres de uma vez."
  full: "Não posso memorizar isso, porque os {{ most }} lugares estão ocupados."
  broken: "A minha memória não funciona. O log explica o motivo."
  to_remember: "memorizar “{{ words }}”"
  to_forget: "esquecer “{{ words }}”"
  to_forget_about: "esquecer a memória que corresponde a “{{ words }}”"
  to_forget_latest: "esquecer a última memória"
  to_recall: "procurar nas minhas memórias"

expansion_rules:
  memory_keep: "(memoriz(a|e|ar)|lembr(a|e|ar) [te|se] [de]|guard(a|e|ar)|não (te esqueças|[se] esqueça) [de])"
  memory_drop: "(esquece[r]|esqueça)"
  memory_about: "(sobre|de|do|da|acerca (de|do|da))"

intents:
  Remember:
    data:
      - sentences: ["<memory_keep> que {text}", "memoriz(a|e) isto {text}"]
        slots: {min_words: 2}
      - sentences: ["memoriz(a|e) {text}"]
        slots: {min_words: 3, first: [meu, minha, o meu, a minha, o nosso, a nossa], has: [é, são, está, chama]}
      - sentences: ["memoriz(a|e|ar) (isto|algo|uma coisa)"]
  Forget:
    data:
      - sentences:
          - "<memory_drop> (isso|o que [eu] [te|lhe] (disse|falei|acabei de dizer))"
          - "(apaga|apague) (essa|a última) memória"
          - "não memorize[s] isso"
          - "<memory_drop> (que|[tudo] o que ([você] sabe[s]|[eu] [te|lhe] disse) <memory_about>) {text}"
          - "(apaga|apague) {text} da [tua|sua] memória"
      - sentences: ["<memory_drop> {text}"]
        slots: {first: [meu, minha, o meu, a minha, os meus, as minhas, o nosso, a nossa, onde, quando, o nome, o código]}
      - sentences: ["<memory_drop> tudo [o que [você] sabe[s]] [sobre mim]", "(apaga|apague) todas as [tuas|suas] memórias"]
        slots: {all: true}
  Recall:
    data:
      - sentences:
          - "(o|do|de) que [é que] [você|tu] ([te|se] lembra[s]|memorizou|memorizaste) [<memory_about> (mim|{text})]"
          - "o que [é que] [você|tu] sabe[s] (sobre|de) mim"
          - "o que [é que] [eu] (te|lhe) (disse|falei) sobre {text}"
      - sentences: ["o que [é que] [você|tu] sabe[s] <memory_about> {text}"]
        slots: {first: [meu, minha, o meu, a minha, o nosso, a nossa]}
