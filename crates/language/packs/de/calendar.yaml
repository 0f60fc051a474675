replies:
  item: "{{ title }} {{ when }}"
  at: 'um {% include "times.clock" %}'
  all_day: "den ganzen Tag"
  ending: "{{ start }}, mit Ende {{ end }}"
  more: "{{ count }} weitere"
  untitled: "Ein Termin ohne Titel"
  one: '{{ title }} {{ "war" if is_over else "ist" }} {{ when }}{{ ", Ort: " ~ place if place }}.'
  listing: '{{ span | capitalised }} {{ "hattest du" if is_past else "hast du noch" if is_rest else "hast du" }} {{ count ~ " Termine: " if count > 2 }}{{ items | listed }}.'
  nothing: '{{ span | capitalised }} {{ "stand" if is_past else "steht" }} nichts {{ "mehr " if is_rest }}im Kalender.'
  coming: '{{ "Zuletzt hattest du" if is_past else "Als Nächstes hast du" }} {{ items | listed }}.'
  count: 'Du {{ "hattest" if is_past else "hast" }} {{ span or ("in den letzten zwölf Monaten" if is_past else "in den nächsten zwölf Monaten") }} {{ "einen Termin" if count == 1 else (count or "keine") ~ " Termine" }}.'
  not_found: 'Ich finde {{ span or ("in den letzten zwölf Monaten" if is_past else "in den nächsten zwölf Monaten") }} {{ "nichts zu „" ~ about ~ "“" if about else "keinen solchen Termin" if is_picked else "nichts" }} im Kalender.{{ " Am ehesten passt " ~ closest ~ "." if closest }}'
  reminders: 'Du hast {{ span ~ " " if span }}{{ "eine Erinnerung" if count == 1 else count ~ " Erinnerungen" }}: {{ items | listed }}.'
  no_reminders: 'Du hast {{ span ~ " " if span }}keine Erinnerungen.'
  only_in: "Ich habe nur in {{ names | listed }} nachgesehen."
  unread: "{{ names | listed }} konnte ich nicht lesen, es kann also mehr geben."
  added: 'Ich habe {{ title }} in den Kalender {{ name }} eingetragen, {{ "ganztägig " if is_all_day }}{{ when }}{{ ", Ort: " ~ place if place }}{{ ", und zwar " ~ repeat if repeat }}.{{ " Das überschneidet sich mit " ~ clash ~ "." if clash }}'
  is_there: "{{ title }} steht {{ when }} schon im Kalender, also habe ich nichts eingetragen."
  and_its_repeats: "{{ item }} samt allen späteren Wiederholungen"
  removed: 'Ich habe {{ items[0] if count == 1 else count ~ " Termine" }} gelöscht.'
  changed: '{{ title }} ist jetzt {{ when }}{{ ", Ort: " ~ place if place and not is_moved }}.'
  unchanged: "{{ title }} ist schon {{ when }}, also habe ich nichts geändert."
  in_part: "Ich habe nur {{ done }} von {{ total }} gelöscht. {{ cause }}"
  can: "deinen Kalender führen"
  to_read: "im Kalender nachsehen"
  to_add: "{{ title }} {{ when }} in den Kalender eintragen"
  to_remind: '{{ when }} eine Erinnerung an {{ title }} stellen{{ ", und zwar " ~ repeat if repeat }}, da kein Kalender verbunden ist'
  to_look_and_remove: '{{ about or "Termine" }}{{ " " ~ when if when }} zum Löschen im Kalender suchen'
  to_look_and_change: '{{ about or "einen Termin" }}{{ " " ~ when if when }} zum Ändern im Kalender suchen'
  to_remove: '{{ "diese " ~ count ~ " Termine löschen: " ~ (items | listed) if count > 1 else items[0] ~ " löschen" }}'
  to_change: '{% if is_moved %}{{ old }} so verschieben, dass der Termin {{ when }} ist{% else %}{{ old }} in {{ title }}{{ ", Ort: " ~ place if place }}, {{ when }} ändern{% endif %}'
  called_what: "Wie heißt der Termin?"
  when: "Wann ist das?"
  what_time: "Um wie viel Uhr, oder ganztägig?"
  move_when: "Auf wann?"
  which: 'Welchen: {{ items | join(", oder ") }}{{ ", oder einen späteren" if has_more }}?'
  which_calendar: 'In welchen Kalender: {{ names | join(" oder ") }}?'
  one_or_all: "{{ title }} wiederholt sich. Nur den Termin {{ when }}, oder alle?"
  not_connected: "Es ist kein Kalender verbunden."
  not_exposed: "Home Assistant hat mir keinen Kalender freigegeben. Das geht dort in den Einstellungen unter Sprachassistenten."
  no_such_calendar: "Ich habe keinen Kalender namens {{ name }}, nur {{ names | listed }}."
  no_time: "Ich weiß nicht, wann „{{ words }}“ ist. Bitte nenne Tag und Uhrzeit."
  cannot_add: "Home Assistant kann in {{ names | listed }} keine Termine eintragen."
  cannot_remove: "Home Assistant kann im Kalender {{ name }} keine Termine löschen."
  cannot_change: "Home Assistant kann im Kalender {{ name }} keine Termine ändern."
  unauthorized: "Mein Benutzer in Home Assistant darf diesen Kalender nicht ändern."
  unconfirmed: "Home Assistant hat das nicht bestätigt. Bitte sieh im Kalender nach, bevor du es noch einmal sagst."
  too_many: "Das sind {{ count }} Termine, und ich lösche höchstens {{ most }} auf einmal. Bitte nenne einen kürzeren Zeitraum."
  too_often: "Ein Termin kann sich höchstens täglich wiederholen, eine Erinnerung aber öfter."
  other_zone: "So kann ich ihn nicht wiederholen, weil er in der Zeitzone von Home Assistant auf einen anderen Tag fällt."
  change_how: "Ich kann einen Termin verschieben, umbenennen oder seinen Ort ändern. Sag zum Beispiel „Verschiebe den Zahnarzt auf Freitag um zehn“."

words:
  calendars: [kalender, kalenders, terminkalender, terminplan, terminplaner, zeitplan, tagesplan, agenda, -kalender]
  any_calendar: [google, outlook, gemeinsamen, gemeinsamer, privaten, ganzen, gesamten, kompletten]
  entry: [termin, eintrag, kalendereintrag, ereignis, event, veranstaltung]
  entries: [termine, terminen, einträge, kalendereinträge, ereignisse, events, veranstaltungen, meetings, besprechungen, verabredungen,
    pläne, etwas, irgendwas, irgendetwas, alles, -termine]
  vague: [eintrag, einträge, ereignis, ereignisse, etwas, irgendwas, irgendetwas, alles]
  meetings: [meeting, besprechung, verabredung, treffen, sitzung, -termin, -besprechung, -meeting, -treffen]
  occasions: [party, feier, hochzeit, beerdigung, taufe, frühstück, brunch, mittagessen, abendessen, grillen, konferenz, seminar,
    workshop, vortrag, vorstellungsgespräch, training, unterricht, kurs, prüfung, klausur, probe, konzert, turnier, spiel, flug, reise,
    besuch, zahnarzt, arzt, tierarzt, physio, friseur, massage, sport, yoga, schwimmen, chor, elternabend, telefonat, -feier, -party,
    -training, -kurs, -unterricht, -arzt]
  whole_days: [geburtstag, geburtstage, hochzeitstag, jahrestag, urlaub, ferien, feiertag, homeoffice, freien tag, freier tag]
  all_day: [ganztägig, ganztags, den ganzen tag, ganzen tag, ganztägigen]
  putting: [setze, setz, setzen, schreibe, schreib, schreiben, erstelle, erstell, erstellen, lege, leg, anlegen, mach,
    mache, machen, speichere, speichern, notiere, notier, notieren, neuer, neuen, buche, buchen]
  adding: [füge, füg, hinzufügen]
  scheduling: [trage, trag, eintragen, plane, plan, planen, einplanen, vormerken, vereinbare, vereinbaren, blocke, blockiere, blockieren]
  removing: [lösche, lösch, löschen, entferne, entfernen, streiche, streich, streichen, absagen, storniere, stornieren, austragen]
  clearing: [leere, leeren, räume, freiräumen]
  taking: [nimm, nehmen, sag, sage, trag, trage]
  away: [aus, ab, raus, heraus]
  moving: [verschiebe, verschieb, verschieben, verlege, verleg, verlegen, vorverlegen, ändere, ändern]
  renaming: [benenne, umbenennen]
  called_off: [abgesagt, fällt aus, gestrichen]
  earlier: [früher, vor, vorverlegen, nach vorne]
  later: [später, nach hinten]
  asking: [was, welche, welcher, welchen, welches, wer, wen, wem, wie, zeig, zeige, zeigen, lies, vorlesen, nenne, nenn, sag mir, sage mir,
    sagen, schau, prüfe, suche, such, gibt es, gibt's, habe ich, hab ich, haben wir, hatte ich, bin ich, sind wir, ob]
  inverted: [ist, sind, steht, stehen, liegt, hat, hast du, war]
  seeking: [wo, wie lange]
  dating: [wann, um wie viel uhr, um wieviel uhr, an welchem tag]
  agenda: [was steht, steht etwas, steht was, was liegt, habe ich, hab ich, haben wir, hatte ich, bin ich, geplant, mein tag, meine woche,
    mein wochenende, meinen tag, ansteht]
  implied_times: [mein tag = heute, meinen tag = heute, meine woche = diese woche, mein wochenende = dieses wochenende,
    meinen vormittag = heute vormittag, meinen nachmittag = heute nachmittag, meinen abend = heute abend]
  counting: [wie viele, wieviele]
  details: [details, einzelheiten, infos]
  ends: [frei, zeit, beschäftigt, verplant, endet, ende, fertig]
  past: [hatte ich, hatten wir, war, waren, stand, vergangenen, alten]
  next: [nächste, nächster, nächsten, nächstes, als nächstes, kommenden, anstehenden, anstehende, demnächst]
  first: [erste, erster, ersten]
  second: [zweite, zweiter, zweiten]
  third: [dritte, dritter, dritten]
  last: [letzte, letzter, letzten, zuletzt]
  all: [alle, alles, sämtliche, beide]
  series: [serie, terminserie, wiederkehrenden, wiederkehrender, wiederholungen, für immer]
  single: [nur diesen, nur den, nur den einen, nur einmal, nur diesmal, nur dieses mal]
  naming: [namens, mit dem titel, mit dem namen, titel]
  place: [ort, adresse]
  at: [im]
  to: [auf, zu, in]
  with: [mit]
  and: [und, dann, aber]
  it: [ihn, es, sie, diesen]
  mine: [mein, meine, meinen, meinem, meiner, meines, unser, unsere, unseren, unserem, unserer]
  the: [der, die, das, den, dem, des, diesen, diese, im, zum, zur, vom, ins]
  a: [ein, eine, einen, einem, einer]
  prepositions: [in, im, ins, an, am, für, von, vom, zum, zur, bei, beim, über, um, laut, wegen]
  small: [ist, sind, steht, stehen, liegt, hat, hinzu, vor, noch, schon, so, denn, alles, los, mir, uns, du, statt, findet, beginnt, fängt,
    eingetragen, eigentlich, sieht, nach, neue, neuen, s, da, habe, haben, uhr, eins]
  wishing: [ich möchte, ich will, ich brauche, ich würde gern, ich würde gerne, wir möchten, öffne, vergiss nicht, alexa, computer]
  subjects: [ich, wir, er]
  having: [ich habe, ich hab, wir haben]
  telling: [sagte, gesagt, ich werde, wir werden, ich hatte, vergessen, vielleicht, ich muss, ich kann, ich wollte]
  negations: [nicht, nie, niemals, kein, keinen, keine, nichts]
  because: [weil, denn ich, da ich]
  talk: [warum, wieso, wie kann ich, wie kann man, wie macht man, soll ich, sollte ich, was ist ein, was ist eine, erkläre, übersetze, tipps, witz]
  others: [erinnere, erinner, erinnerung, erinnerungen, erinnern, wecker, timer, weck, wecke, einkaufsliste, liste, wetter, nachrichten,
    fernsehen, notizen, mails]
  alike: [arzt doktor dr, mama mutter, papa vater, urlaub ferien]
