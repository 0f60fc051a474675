# The owner's own tools. The English file says what each list is for.

replies:
  ask: "Was soll ich für „{{ name }}“ nehmen?"
  ask_choice: '{{ name | capitalised }}: {% for it in choices %}{{ "" if loop.first else " oder " if loop.last else ", " }}{{ it }}{% endfor %}?'
  ask_switch: "An oder aus?"
  ask_flag: "{{ name | capitalised }}: ja oder nein?"
  ask_length: "Wie lange?"
  ask_day: "Für welchen Tag?"
  ask_time: "Um wie viel Uhr?"
  ask_moment: "An welchem Tag und um wie viel Uhr?"
  ask_end: "Bis wann?"
  ask_zone: "Für welche Stadt oder Zeitzone?"
  ask_person: "An wen?"
  ask_text: "Was soll darin stehen?"
  ask_origin: "Von wo?"
  ask_destination: "Wohin?"
  if_meant: "Das klingt nach deinem Werkzeug {{ tool }}. {{ question }}"
  whose: 'Gilt die {{ number | decimal }} für {{ names | join(" oder für ") }}?'
  without: "Mit „{{ said }}“ kann das Werkzeug nichts anfangen. Soll ich trotzdem {{ action }}?"
  "yes": "ja"
  "no": "nein"
  nothing: "Es wurde nichts gefunden."
  none: "keine"
  more: "Und {{ count }} weitere."
  and_more: "{{ count }} weitere"

words:
  prepositions: [nach, zu, zum, zur, von, vom, ab, in, im, ins, an, am, auf, für, mit, ohne, über, bei, beim,
    zwischen, unter, um, aus, bis, als]
  articles: [der, die, das, den, dem, des, ein, eine, einen, einem, einer, mein, meine, meinen, meinem, unser,
    unsere, unseren]
  and: [und]
  joiners: [und, oder]
  links: [nummer, von, auf]
  narrowing: [in, im, nach, für, zum, zur, bei, von]
  delays: [in, nach]
  present: [heute, jetzt, gerade]
  periods: [woche, wochenende, monat, jahr, abend, nacht]
  again: [nochmal, noch mal, noch einmal]
  around_again: [bitte]
  going_on: [und, jetzt]
  idle: [gib, zeig, zeige, sag, sage, schau, such, suche, finde, prüf, prüfe, mach, mache, starte, stell,
    stelle, geht, gehen, kommt, kommen, fährt, fahren, wird, werden, gibt, steht, brauche, möchte, will,
    hätte, gern, gerne, viel, viele, lange, schon, bald, gerade, aktuell, aktuelle, aktuellen, nächste,
    nächster, nächsten, neue, neuen, neues, heute, status, raus, dran, denn, eigentlich, diese, dieser,
    diesen, welchen, kurz, lass]
  endings: [e, en, "n", er, es, s, t, st, et, em, ung, ungen, le, eln, el, elt]
  synonyms:
    - hinzufügen eintragen trag notiere speichere speichern
    - senden sende schicken schick
    - buchen buche reservieren reserviere
    - löschen lösche entfernen entferne
    - werfen wirf würfeln würfle würfel
    - gießen gieß bewässern bewässere wässern sprengen
    - müll abfall tonne
    - paket sendung lieferung
    - nachricht sms
    - rechner computer pc
    - preis kurs kostet
    - schalten schalte aktiviere deaktiviere
    - geschwindigkeit schnell langsam
    - kg kilo kilogramm
  readings: [zeigt, zeigen, liefert, gibt, sucht, suchen, prüft, prüfen, listet, nennt, sagt, abfragen,
    abrufen, anzeigen, was, welche, welcher, welches, wann, wo, wer, wie, ob, nächste, nächster]
  deeds: [sendet, senden, sende, schickt, schicken, schick, bucht, buchen, buche, startet, starten, stoppt,
    stoppen, schaltet, schalten, öffnet, öffnen, öffne, schließt, schließen, löscht, löschen, lösche,
    erstellt, erstellen, erstelle, fügt, hinzufügen, speichert, speichern, bestellt, bestellen, bestelle,
    füttert, füttern, gießt, gießen, bewässert, bewässern, druckt, drucken, weckt, wecken, brüht, kocht, kauf,
    kaufe, erinnere]
  undoing: [stopp, stoppe, beende, lösche, lösch, entferne, storniere, abbrechen, ausschalten, deaktiviere,
    pausiere]
  "on": [an, ein, einschalten, anschalten, aktiviere, aktivieren]
  "off": [aus, ab, ausschalten, abschalten, deaktiviere, deaktivieren]
  with: [mit, und, aber]
  without: [ohne, kein, keine, keinen, nicht, nein]
  talk: [warum, wieso, weshalb, früher, geschichte, erfunden, erklär-, gedicht, witz, sing-, empfiehl,
    "soll ich", sollte, man, "wie kann ich", "wie oft", unterschied, bedeutet, funktionier-, welt, beste-,
    "^was ist ein-"]
  wishes: [möchte, will, brauche, "hätte gern-", "wüsste gern-", "lass uns"]
  stating: [ist, sind, war, waren, hat, hatte, habe]
  whether: [ob, was, welch-, wann, wo, wie, wer, dass]
  conditions: [wenn, falls, sobald]
  no_matter: [egal, beliebig, standard, "wie immer"]
  seconds: [sekunde, sekunden]
  minutes: [minute, minuten]
  hours: [stunde, stunden]
  days: [tag, tage, tagen]
  switch_names: [an, aktiv, eingeschaltet, zustand]
  zone_names: [zeitzone]
  moment_names: [zeitpunkt, wann]
  date_names: [datum, tag]
  time_names: [uhrzeit, zeit]
  origin_names: [von, abfahrt, quelle, beginn, startbahnhof]
  origin_leads: [von, vom, ab, aus, zwischen]
  person_names: [empfänger, empfaenger, kontakt]
  person_leads: [an, für]
  destination_names: [nach, ziel, zielort, zielbahnhof, ende, bis]
  destination_leads: [nach, zu, zum, zur, in, ins, bis, und]
  author_names: [autor, künstler]
  author_leads: [von]
  code_names: [nummer, linie, kennung, sendungsnummer]
  code_leads: [nummer, linie]
  place_names: [ort, stadt, raum, zimmer, haltestelle, laden, land, adresse]
  place_leads: [in, im, an, am, bei, für, auf]
  text_names: [nachricht, inhalt, notiz]
  text_leads: [dass, "mit dem text", "mit der nachricht"]
  subject_names: [suche, suchbegriff, thema, frage]
  subject_leads: [über, nach]
  title_names: [titel, aufgabe]
  title_leads: [namens, "mit dem titel", "mit dem namen"]

# A word may be part of another, and a capital marks no name.
compounds: true
capital_nouns: true
counts: {zweimal: 2, dutzend: 12}

codes:
  "on": [an, ein]
  "off": [aus]
  eur: [Euro]
  usd: [Dollar]
  gbp: [Pfund]
  jpy: [Yen]
  chf: [Franken]
  en: [Englisch]
  de: [Deutsch]
  fr: [Französisch]
  es: [Spanisch]
  nl: [Niederländisch]
  pt: [Portugiesisch]
