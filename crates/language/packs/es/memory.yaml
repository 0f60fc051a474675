# Remembering, recalling and forgetting. The English file explains the sections. There is no
# `said_back`: a verb may be in the first person with no pronoun to show it, so every fact is quoted.

replies:
  fact: "{{ fact }}"
  quoted: "«{{ fact }}»"
  what: "¿Qué quieres que recuerde?"
  kept: "Recordaré lo que has dicho: {{ fact }}."
  known: "Ya me lo habías dicho: {{ fact }}."
  told: 'Me dijiste: {{ facts | join(". Y antes: ") }}.'
  closest: 'Esto es lo más parecido que tengo. {% include "memory.told" %}'
  some: 'Tengo {{ total }} recuerdos. {% include "memory.told" %}'
  nothing_about: "No recuerdo nada sobre eso."
  nothing_yet: "Aún no me has pedido que recuerde nada."
  ask_by_topic: "No tengo nada desde que se vinculó este dispositivo. Para cosas anteriores, pregúntame por un tema."
  forgotten: "He olvidado esto: {{ fact }}."
  unclear: "No sé a qué te refieres, así que no he olvidado nada. Dime qué debo olvidar."
  no_match: "No recuerdo nada parecido, así que no he olvidado nada."
  which: 'No sé a cuál te refieres, así que no he olvidado nada. {% include "memory.told" %} Dime con esas palabras qué debo olvidar.'
  not_all: "Por voz solo olvido una cosa cada vez. Desde la línea de comandos se puede borrar todo."
  no_words: "No puedo recordar eso, porque no tiene palabras."
  too_long: "No puedo recordar más de {{ most }} caracteres de una vez."
  full: "No puedo recordar eso, porque los {{ most }} espacios están ocupados."
  broken: "Mi memoria no funciona. El registro dice por qué."
  to_remember: "recordar «{{ words }}»"
  to_forget: "olvidar «{{ words }}»"
  to_forget_about: "olvidar el recuerdo que coincide con «{{ words }}»"
  to_forget_latest: "olvidar el último recuerdo"
  to_recall: "buscar entre mis recuerdos"

expansion_rules:
  memory_keep: "(recuerda|recordar|recordá|memoriza[r]|acuérdate [de]|no olvides|no te olvides de|ten en cuenta)"
  memory_drop: "(olvida[r]|olvídate de)"
  memory_about: "(de|del|sobre|acerca (de|del))"

intents:
  Remember:
    data:
      - sentences: ["<memory_keep> que {text}", "(recuerda|memoriza) esto {text}"]
        slots: {min_words: 2}
      - sentences: ["(recuerda|memoriza) {text}"]
        slots: {min_words: 3, first: [mi, mis, nuestro, nuestra], has: [es, son, está, están, se llama]}
      - sentences: ["(recuerda|recordar|memoriza[r]) (esto|algo|una cosa)"]
  Forget:
    data:
      - sentences:
          - "<memory_drop> (eso|lo último|lo que [te] (he dicho|dije|acabo de decir))"
          - "(borra|elimina) (ese|el último) recuerdo"
          - "no recuerdes eso"
          - "<memory_drop> (que|lo (de|del)|[todo] lo que (sabes|te dije|te he dicho) <memory_about>) {text}"
          - "(borra|elimina) {text} de tu memoria"
      - sentences: ["<memory_drop> {text}"]
        slots: {first: [mi, mis, nuestro, nuestra, dónde, cuándo, el nombre, el código]}
      - sentences: ["(<memory_drop>|olvídalo) todo [lo que sabes] [(de|sobre) mí]", "borra (toda tu memoria|todos tus recuerdos)"]
        slots: {all: true}
  Recall:
    data:
      - sentences:
          - "(qué recuerdas|de qué te acuerdas) [<memory_about> (mí|{text})]"
          - "qué sabes <memory_about> mí"
          - "qué te (dije|he dicho) <memory_about> {text}"
          - "qué te (pedí|he pedido) que (recuerdes|recordaras)"
      - sentences: ["qué sabes <memory_about> {text}"]
        slots: {first: [mi, mis, nuestro, nuestra]}
