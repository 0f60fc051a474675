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
  opened: "Notities van hier komen nu in de {{ 'nieuwe ' if is_new }}notitie {{ title }}, tot je die sluit of een uur niets noteert."
  active: "Notities van hier komen in de notitie {{ title }}."
  inactive: "Hier is geen notitie open, dus notities komen in die van vandaag."
  closed: "Ik heb de notitie {{ title }} gesloten. Notities komen weer in die van vandaag."
  ends: "Je {% include 'notes.note' %} is lang. Aan het eind staat: {{ words }}"
  missing: "{{ 'Je hebt geen notitie met de naam ' ~ title if title else 'Je hebt geen notitie van vandaag' }}."
  deleted: "Ik heb “{{ words }}” uit je notities verwijderd."
  others: "{{ words }} Andere notities, {{ count }} in totaal: {{ titles | listed }}."
  not_read: "Ik kon die notitie niet lezen."
  to_save: '‘{{ words }}’ in {{ "de notitie " ~ title if title else "je notities" }} zetten'
  to_open: "notities in de notitie {{ title }} zetten"
  to_close: "de notitie sluiten"
  to_delete: "“{{ words }}” uit je notities verwijderen"
  to_read: "{{ 'de notitie ' ~ title if title else 'je notitie' }} voorlezen"
  to_search: "in je notities naar ‘{{ words }}’ zoeken"

words:
  idle: [notitie, notities]
  today: [vandaag, van vandaag]
  not_in_titles: [een, nieuwe, laatste, deze, huidige, actieve, open, in, over, en, alle, voor, toe]

expansion_rules:
  notes_named: "(de|mijn|onze) (notitie [genaamd] {text:title}|{text:title}[ ]notitie[s])"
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
      - sentences:
          - "(zet|schrijf|noteer) {text} in <notes_named>"
          - "voeg {text} (toe aan <notes_named>|aan <notes_named> toe)"
  SearchNotes:
    data:
      - sentences:
          - "(zoek in|doorzoek) <notes_all> (naar|op) <notes_topic>"
          - "(zoek [naar]|vind) <notes_topic> [op] in <notes_all>"
          - "in <notes_all> (zoeken naar <notes_topic>|naar <notes_topic> zoeken)"
          - "wat staat [er] in <notes_all> over <notes_topic>"
          - "wat heb ik ((genoteerd|opgeschreven) over <notes_topic>|over <notes_topic> (genoteerd|opgeschreven))"
          - "heb ik (notities|een notitie) over <notes_topic>"
  OpenNote:
    data:
      - sentences:
          - "(maak|zet|schrijf) [de|mijn] notities in <notes_named>"
          - "(ga|wissel|schakel [over]) naar <notes_named>"
          - "(open|gebruik) <notes_named>"
  CloseNote:
    data:
      - sentences:
          - "sluit (de|deze|mijn) [huidige|actieve] notitie"
          - "sluit <notes_named>"
          - "[de] notitie sluiten"
          - "stop met noteren"
  WhichNote:
    data:
      - sentences:
          - "welke notitie (is|staat) [er] [nu] (open|actief)"
          - "in welke notitie (zit ik|zitten we)"
          - "waar gaan (mijn|de) notities (heen|naartoe)"
  ReadNote:
    data:
      - sentences:
          - "lees [me] ((de|deze|mijn) [huidige] notitie[s]|<notes_named>) voor"
          - "wat staat [er] in ((de|deze|mijn) notitie|<notes_named>)"
      - sentences:
          - "welke notities heb ik"
        slots: {all: true}
  DeleteNote:
    data:
      - sentences:
          - "(verwijder|wis) (de|mijn) laatste notitie"
          - "(verwijder|wis) (de|mijn) notitie over <notes_topic>"
