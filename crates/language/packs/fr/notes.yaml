replies:
  not_saved: "Je n'ai pas pu enregistrer cette note."
  no_folder: "Je ne trouve aucune note."
  what: "Que dois-je noter ?"
  added_today: "Je l'ai ajouté à la note du jour."
  added: "Je l'ai ajouté à la note {{ title }}."
  broke_off: "La recherche dans tes notes s'est interrompue."
  nothing: "Je n'ai rien trouvé à ce sujet dans tes notes."
  partly: "Je n'ai eu le temps d'en parcourir qu'une partie."
  note: 'Ta note {{ "du " ~ ("1er" if day == 1 else day) ~ " " ~ say("times.month", month=month) if day else title }}'
  says: '{% include "notes.note" %} dit : {{ words }}'
  empty: '{% include "notes.note" %} est vide.'
  to_save: 'écrire « {{ words }} » dans la note {{ title or "du jour" }}'
  to_search: "chercher « {{ words }} » dans tes notes"

words:
  idle: [note, notes]

expansion_rules:
  notes_all: "(mes|les|nos) notes"
  notes_new: "(prends|prenez|prendre|crée[r]|ajoute[r]|fais) [une] [nouvelle] note"
  notes_topic: "[le|la|les|l'] {text}"

intents:
  SaveNote:
    data:
      - sentences:
          - "(<notes_new>|nouvelle note) [[que|qu'|disant [que]] {text}]"
          - "<notes_new> (intitulée|appelée) {text:title} (disant|qui dit) {text}"
          - "note[r|z] (que|qu'|ceci) {text}"
          - "(ajoute[r]|écris|écrire|mets|note[r]) {text} (à|dans) <notes_all>"
  SearchNotes:
    data:
      - sentences:
          - "[re]cherche[r|z] dans <notes_all> <notes_topic>"
          - "([re]cherche[r|z]|trouve[r|z]) <notes_topic> dans <notes_all>"
          - "que disent <notes_all> <memory_about> <notes_topic>"
          - "(qu'ai-je|qu'est-ce que j'ai) (noté|écrit) <memory_about> <notes_topic>"
          - "(ai-je|est-ce que j'ai) (des notes|une note) <memory_about> <notes_topic>"
