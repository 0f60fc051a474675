replies:
  not_saved: "No he podido guardar esa nota."
  no_folder: "No encuentro ninguna nota."
  what: "¿Qué quieres que anote?"
  added_today: "Lo he añadido a la nota de hoy."
  added: "Lo he añadido a la nota {{ title }}."
  broke_off: "La búsqueda en tus notas se ha interrumpido."
  nothing: "No he encontrado nada sobre eso en tus notas."
  partly: "Solo me ha dado tiempo a mirar algunas."
  note: 'Tu nota {{ "del " ~ day ~ " de " ~ say("times.month", month=month) if day else title }}'
  says: '{% include "notes.note" %} dice: {{ words }}'
  empty: '{% include "notes.note" %} está vacía.'
  to_save: 'escribir «{{ words }}» en la nota {{ title or "de hoy" }}'
  to_search: "buscar «{{ words }}» en tus notas"

words:
  idle: [nota, notas]

expansion_rules:
  notes_all: "(mis|las|nuestras) notas"
  notes_new: "(toma[r]|crea[r]|haz|guarda[r]|añade) [una] [nueva] nota"
  notes_topic: "[el|la|los|las] {text}"

intents:
  SaveNote:
    data:
      - sentences:
          - "(<notes_new>|nueva nota) [[de|[de] que|que diga] {text}]"
          - "<notes_new> (llamada|titulada) {text:title} que diga {text}"
          - "(anota[r]|apunta[r]) (que|esto) {text}"
          - "(añade|añadir|agrega[r]|escribe|guarda[r]|anota[r]|apunta[r]) {text} (a|en) <notes_all>"
  SearchNotes:
    data:
      - sentences:
          - "busca[r] en <notes_all> [sobre] <notes_topic>"
          - "(busca[r]|encuentra) <notes_topic> en <notes_all>"
          - "qué dicen <notes_all> <memory_about> <notes_topic>"
          - "qué (anoté|apunté|he anotado|he apuntado) <memory_about> <notes_topic>"
          - "(tengo|hay) (notas|alguna nota) sobre <notes_topic>"
