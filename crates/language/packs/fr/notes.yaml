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
  opened: "Les notes prises ici vont maintenant dans la {{ 'nouvelle ' if is_new }}note {{ title }}, jusqu'à ce que tu la fermes ou la laisses une heure."
  active: "Les notes prises ici vont dans la note {{ title }}."
  inactive: "Aucune note n'est ouverte ici, donc les notes vont dans celle du jour."
  closed: "J'ai fermé la note {{ title }}. Les notes vont de nouveau dans celle du jour."
  ends: "{% include 'notes.note' %} est longue. Elle se termine ainsi : {{ words }}"
  missing: "Tu n'as pas de note {{ 'appelée ' ~ title if title else 'du jour' }}."
  deleted: "J'ai supprimé « {{ words }} » de tes notes."
  others: "{{ words }} Autres notes, {{ count }} en tout : {{ titles | listed }}."
  not_read: "Je n'ai pas pu lire cette note."
  to_save: 'écrire « {{ words }} » dans {{ "la note " ~ title if title else "tes notes" }}'
  to_open: "prendre les notes dans la note {{ title }}"
  to_close: "fermer la note"
  to_delete: "supprimer « {{ words }} » de tes notes"
  to_read: "lire {{ 'la note ' ~ title if title else 'ta note' }}"
  to_search: "chercher « {{ words }} » dans tes notes"

words:
  idle: [note, notes]
  today: [jour, du jour, "aujourd'hui"]
  not_in_titles: [active, actuelle, ouverte, en cours, sur, dans, et, que, à propos]

expansion_rules:
  notes_named: "(ma|la|notre|mes) note[s] [de |du |des |d'|appelée |intitulée ]{text:title}"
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
      - sentences:
          - "(ajoute[r]|écris|écrire|mets|note[r]) {text} (à|dans) <notes_named>"
  SearchNotes:
    data:
      - sentences:
          - "[re]cherche[r|z] dans <notes_all> <notes_topic>"
          - "([re]cherche[r|z]|trouve[r|z]) <notes_topic> dans <notes_all>"
          - "que disent <notes_all> <memory_about> <notes_topic>"
          - "(qu'ai-je|qu'est-ce que j'ai) (noté|écrit) <memory_about> <notes_topic>"
          - "(ai-je|est-ce que j'ai) (des notes|une note) <memory_about> <notes_topic>"
  OpenNote:
    data:
      - sentences:
          - "(prends|prendre|écris|mets) (des|les|mes) notes dans <notes_named>"
          - "(passe[r]|reviens) (à|sur) <notes_named>"
          - "(ouvre|ouvrir|utilise) <notes_named>"
  CloseNote:
    data:
      - sentences:
          - "(ferme[r]|referme) (la|ma|cette) note [active|en cours]"
          - "(ferme[r]|referme) <notes_named>"
          - "arrête de prendre des notes"
  WhichNote:
    data:
      - sentences:
          - "quelle note est (ouverte|active)"
          - "quelle est la note (active|ouverte|en cours)"
          - "où vont (mes|les) notes"
  ReadNote:
    data:
      - sentences:
          - "(lis|relis|lire) [moi] ((la|ma|cette) note [active|en cours]|mes notes|<notes_named>)"
          - "(que dit|qu'y a-t-il dans|qu'est-ce qu'il y a dans) ((la|ma|cette) note|<notes_named>)"
      - sentences:
          - "quelles sont mes notes"
        slots: {all: true}
  DeleteNote:
    data:
      - sentences:
          - "(supprime[r]|efface[r]) (la|ma) dernière note"
          - "(supprime[r]|efface[r]) (la|ma) note sur <notes_topic>"
