replies:
  not_saved: "Ik kon die notitie niet opslaan."
  no_folder: "Ik kan geen notities vinden."
  what: "Wat moet erin staan?"
  added_today: "Ik heb het in de notitie van vandaag gezet."
  added: "Ik heb het in de notitie {{ title }} gezet."
  broke_off: "Het zoeken in je notities is afgebroken."
  nothing: "Daarover heb ik niets in je notities gevonden."
  partly: "Ik had maar tijd voor een deel ervan."
  note: 'notitie {{ "van " ~ day ~ " " ~ say("times.month", month=month) if day else title }}'
  says: 'In je {% include "notes.note" %} staat: {{ words }}'
  empty: 'Je {% include "notes.note" %} is leeg.'
  to_save: '‘{{ words }}’ in de notitie {{ title or "van vandaag" }} zetten'
  to_search: "in je notities naar ‘{{ words }}’ zoeken"

words:
  idle: [notitie, notities]

expansion_rules:
  notes_all: "(mijn|de|onze) (notities|aantekeningen)"
  notes_one: "[een] [nieuwe|korte] (notitie|aantekening)"
  notes_topic: "[de|het] {text}"

intents:
  SaveNote:
    data:
      - sentences:
          - "(maak <notes_one>|<notes_one> maken|nieuwe notitie) [{text}]"
          - "maak <notes_one> (genaamd|met de titel) {text:title} met de tekst {text}"
          - "(noteer|noteren|schrijf op|opschrijven) {text}"
          - "schrijf {text} op"
          - "(zet|schrijf) {text} in <notes_all>"
          - "voeg {text} (toe aan <notes_all>|aan <notes_all> toe)"
        slots: {not_first: [niet, niets, dat niet, dit niet, het niet]}
  SearchNotes:
    data:
      - sentences:
          - "(zoek in|doorzoek) <notes_all> (naar|op) <notes_topic>"
          - "(zoek [naar]|vind) <notes_topic> [op] in <notes_all>"
          - "in <notes_all> (zoeken naar <notes_topic>|naar <notes_topic> zoeken)"
          - "wat staat [er] in <notes_all> over <notes_topic>"
          - "wat heb ik ((genoteerd|opgeschreven) over <notes_topic>|over <notes_topic> (genoteerd|opgeschreven))"
          - "heb ik (notities|een notitie) over <notes_topic>"
