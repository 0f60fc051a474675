replies:
  not_saved: "Ich konnte die Notiz nicht speichern."
  no_folder: "Ich finde keine Notizen."
  what: "Was soll in der Notiz stehen?"
  added_today: "Ich habe das in die heutige Notiz geschrieben."
  added: "Ich habe das in die Notiz {{ title }} geschrieben."
  broke_off: "Die Suche in deinen Notizen ist abgebrochen."
  nothing: "Dazu habe ich in deinen Notizen nichts gefunden."
  partly: "Die Zeit hat nur für einen Teil davon gereicht."
  note: 'Notiz {{ "vom " ~ day ~ ". " ~ say("times.month", month=month) if day else title }}'
  says: 'In deiner {% include "notes.note" %} steht: {{ words }}'
  empty: 'Deine {% include "notes.note" %} ist leer.'
  to_save: '„{{ words }}“ in die {{ "Notiz " ~ title if title else "heutige Notiz" }} schreiben'
  to_search: "in deinen Notizen nach „{{ words }}“ suchen"

words:
  idle: [notiz, notizen]

expansion_rules:
  notes_all: "[den|die|meine|meinen|unsere|unseren] notizen"
  notes_one: "[mir] [eine] [neue|kurze] notiz"
  notes_topic: "[der|die|das|dem|den] {text}"

intents:
  SaveNote:
    data:
      - sentences:
          - "(mach[e]|erstell[e]|speicher[e]) <notes_one> [{text}]"
          - "<notes_one> (machen|erstellen) [{text}]"
          - "(neue notiz|notiz an mich [selbst]) [{text}]"
          - "(mach[e]|erstell[e]) <notes_one> (namens|mit dem titel) {text:title} mit dem (text|inhalt) {text}"
          - "(notier[e]|notieren|schreib[e] [dir|mir] auf|aufschreiben) [dir|mir] {text}"
          - "schreib[e] [dir|mir] {text} auf"
          - "(schreib[e]|speicher[e]) {text} in <notes_all>"
          - "füg[e] {text} [zu] <notes_all> hinzu"
        slots: {has_not: [nicht auf], not_first: [nicht, nichts]}
  SearchNotes:
    data:
      - sentences:
          - "(such[e] in|durchsuch[e]) <notes_all> nach <notes_topic>"
          - "(such[e] [nach]|find[e]) <notes_topic> in <notes_all>"
          - "in <notes_all> nach <notes_topic> suchen"
          - "was steht in <notes_all> (über|zu|zum|zur) <notes_topic>"
          - "was habe ich [mir] (über|zu|zum|zur) <notes_topic> (notiert|aufgeschrieben)"
          - "(habe ich|gibt es) (notizen|eine notiz) (über|zu|zum|zur) <notes_topic>"
