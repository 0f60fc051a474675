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
  opened: "Notizen von hier kommen jetzt in {{ 'die neue' if is_new else 'die' }} Notiz {{ title }}, bis du sie schließt oder eine Stunde nichts notierst."
  active: "Notizen von hier kommen in die Notiz {{ title }}."
  inactive: "Hier ist keine Notiz geöffnet, Notizen kommen also in die heutige."
  closed: "Ich habe die Notiz {{ title }} geschlossen. Notizen kommen wieder in die heutige."
  ends: "Deine {% include 'notes.note' %} ist lang. Am Ende steht: {{ words }}"
  missing: "{{ 'Du hast keine Notiz namens ' ~ title if title else 'Du hast für heute keine Notiz' }}."
  deleted: "Ich habe „{{ words }}“ aus deinen Notizen gelöscht."
  others: "{{ words }} Weitere Notizen, {{ count }} insgesamt: {{ titles | listed }}."
  not_read: "Ich konnte die Notiz nicht lesen."
  to_save: '„{{ words }}“ in {{ "die Notiz " ~ title if title else "deine Notizen" }} schreiben'
  to_open: "Notizen in die Notiz {{ title }} schreiben"
  to_close: "die Notiz schließen"
  to_delete: "„{{ words }}“ aus deinen Notizen löschen"
  to_read: "{{ 'die Notiz ' ~ title if title else 'deine Notiz' }} vorlesen"
  to_search: "in deinen Notizen nach „{{ words }}“ suchen"

words:
  idle: [notiz, notizen]
  today: [heutige, heutigen, von heute]
  not_in_titles: [eine, neue, neuen, letzte, letzten, diese, aktuelle, aktuellen, aktive, offene, in, zu, über, und, alle, vor, bitte, wieder]

expansion_rules:
  notes_named: "[die|der|meine|meiner|meinen|unsere|unserer] (notiz [namens] {text:title}|{text:title}[ ]notiz[en])"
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
      - sentences:
          - "(schreib[e]|notier[e]|speicher[e]) {text} in <notes_named>"
          - "füg[e] {text} (zu|zur) <notes_named> hinzu"
  SearchNotes:
    data:
      - sentences:
          - "(such[e] in|durchsuch[e]) <notes_all> nach <notes_topic>"
          - "(such[e] [nach]|find[e]) <notes_topic> in <notes_all>"
          - "in <notes_all> nach <notes_topic> suchen"
          - "was steht in <notes_all> (über|zu|zum|zur) <notes_topic>"
          - "was habe ich [mir] (über|zu|zum|zur) <notes_topic> (notiert|aufgeschrieben)"
          - "(habe ich|gibt es) (notizen|eine notiz) (über|zu|zum|zur) <notes_topic>"
  OpenNote:
    data:
      - sentences:
          - "(wechsle|wechsel|geh[e]) (zu|zur|in) <notes_named>"
          - "öffne <notes_named>"
          - "(mach[e]|schreib[e]) [die|meine] notizen [ab jetzt] in <notes_named>"
  CloseNote:
    data:
      - sentences:
          - "schließ[e] [die|diese|meine] [aktuelle|offene] notiz"
          - "schließ[e] <notes_named>"
          - "[die] notiz schließen"
  WhichNote:
    data:
      - sentences:
          - "welche notiz ist [gerade] (offen|geöffnet|aktiv)"
          - "in welcher notiz (bin ich|sind wir) [gerade]"
          - "wohin (gehen|kommen) [die|meine] notizen"
  ReadNote:
    data:
      - sentences:
          - "lies [mir] ([die|diese|meine] [aktuelle] notiz[en]|<notes_named>) vor"
          - "was steht in ([der|dieser|meiner] notiz|<notes_named>)"
      - sentences:
          - "welche notizen habe ich"
        slots: {all: true}
  DeleteNote:
    data:
      - sentences:
          - "lösch[e] [die|meine] letzte notiz"
          - "lösch[e] [die|meine] notiz (über|zu) <notes_topic>"
