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
  opened: "Lo que anotes aquí irá a la {{ 'nueva ' if is_new }}nota {{ title }}, hasta que la cierres o la dejes una hora."
  active: "Lo que anotas aquí va a la nota {{ title }}."
  inactive: "Aquí no hay ninguna nota abierta, así que todo va a la de hoy."
  closed: "He cerrado la nota {{ title }}. Todo vuelve a ir a la de hoy."
  ends: "{% include 'notes.note' %} es larga. Termina así: {{ words }}"
  missing: "No tienes ninguna nota {{ 'llamada ' ~ title if title else 'de hoy' }}."
  deleted: "He borrado «{{ words }}» de tus notas."
  others: "{{ words }} Otras notas, {{ count }} en total: {{ titles | listed }}."
  not_read: "No he podido leer esa nota."
  to_save: 'escribir «{{ words }}» en {{ "la nota " ~ title if title else "tus notas" }}'
  to_open: "tomar notas en la nota {{ title }}"
  to_close: "cerrar la nota"
  to_delete: "borrar «{{ words }}» de tus notas"
  to_read: "leer {{ 'la nota ' ~ title if title else 'tu nota' }}"
  to_search: "buscar «{{ words }}» en tus notas"

words:
  idle: [nota, notas]
  today: [hoy, de hoy]
  not_in_titles: [activa, actual, abierta, nueva, sobre, en, "y", que]

expansion_rules:
  notes_named: "(mi|la|nuestra|mis) nota[s] [de [la|los|las]|del|llamada|titulada] {text:title}"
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
      - sentences:
          - "(añade|añadir|agrega[r]|escribe|guarda[r]|anota[r]|apunta[r]) {text} (a|en) <notes_named>"
  SearchNotes:
    data:
      - sentences:
          - "busca[r] en <notes_all> [sobre] <notes_topic>"
          - "(busca[r]|encuentra) <notes_topic> en <notes_all>"
          - "qué dicen <notes_all> <memory_about> <notes_topic>"
          - "qué (anoté|apunté|he anotado|he apuntado) <memory_about> <notes_topic>"
          - "(tengo|hay) (notas|alguna nota) sobre <notes_topic>"
  OpenNote:
    data:
      - sentences:
          - "(toma[r]|escribe|guarda[r]) [las] notas en <notes_named>"
          - "(cambia[r]|pasa[r]|vuelve) a <notes_named>"
          - "(abre|abrir|usa[r]) <notes_named>"
  CloseNote:
    data:
      - sentences:
          - "(cierra|cerrar) (la|mi|esta) nota [activa|actual]"
          - "(cierra|cerrar) <notes_named>"
          - "deja de tomar notas"
  WhichNote:
    data:
      - sentences:
          - "qué nota está (abierta|activa)"
          - "cuál es la nota (activa|actual|abierta)"
          - "en qué nota (estoy|estamos)"
          - "adónde van (mis|las) notas"
  ReadNote:
    data:
      - sentences:
          - "(lee[r]|léeme) ((la|mi|esta) nota [activa|actual]|mis notas|<notes_named>)"
          - "qué (dice|hay en|pone en) ((la|mi|esta) nota|<notes_named>)"
      - sentences:
          - "qué notas tengo"
        slots: {all: true}
  DeleteNote:
    data:
      - sentences:
          - "(borra[r]|elimina[r]) (la|mi) última nota"
          - "(borra[r]|elimina[r]) (la|mi) nota sobre <notes_topic>"
