# What kind of turn some words are, and what a model's sentence claims. See docs/who-answers.md.
# `stem-` and `-ending` are parts of words, and `^` and `$` are a clause's edges. Accents do not count.

words:
  # What a turn or a reply is about.
  things: [-licht, -lichter, -lampe, -lampen, -leuchte, -leuchten, -beleuchtung, helligkeit, heller,
    dunkler, -heizung, heizkörper, thermostat-, klima, klimaanlage, ventilator-, lüfter, lüftung,
    -tür, -türen, tor, garagentor, gartentor, hoftor, -fenster, rollladen, rollläden, rolladen,
    rolläden, rollo-, jalousie-, vorhang, vorhänge, markise-, türschloss, alarmanlage, -steckdose,
    -steckdosen, stecker, schalter, herd, ofen, backofen, kaffeemaschine, wasserkocher, waschmaschine,
    wäsche, trockner, spülmaschine, geschirrspüler, kühlschrank, gefrierschrank, -sauger,
    saugroboter, -mäher, mähroboter, bewässerung, -sprenger, sensor-, kamera, klingel, boiler,
    wallbox, akku, szene, alles aus, alles an]
  rooms: [küche, -zimmer, bad, flur, diele, keller, garage, garten, terrasse, balkon, büro,
    dachboden, erdgeschoss, obergeschoss, zu hause, zuhause, im haus, hier drin]
  timers: [-timer, -wecker, weck, wecke, wecken, geweckt, alarm, alarme, erinnerung-, erinnere,
    erinnern, eieruhr, countdown, stoppuhr, weckzeit-, weckruf, schlummer-]
  lists: [-liste, -listen, einkaufszettel, to-do-, todo-, aufgaben]
  calendar: [-kalender, -termin, -termine, meeting-, besprechung-, verabredung-, veranstaltung-,
    ereignis-, zeitplan, was steht heute an, was steht morgen an, habe ich heute vor, habe ich morgen vor]
  notes: [notiz, notizen, notier-, aufgeschrieben]
  messages: [nachricht, eine nachricht, neue nachrichten, sms, e-mail-, email-, mail, mails, whatsapp,
    anruf, anrufe, anrufen, angerufen, ^ruf, ^rufe, posteingang, kontakt, kontakte, kontakten, tweet-,
    twitter-, facebook, instagram]
  purchases: [bestell-, buche, buchen, buchung, reservier-, überweis-, bezahle, bezahlen, taxi,
    -ticket, -tickets, fahrkarte-, lieferung, lieferdienst, paket, kontostand, zum mitnehmen,
    einen tisch, tisch für]
  media: [-musik, lied, lieder, song, songs, titel, album, playlist, wiedergabe-, -radio, -sender,
    podcast-, hörbuch, hörspiel, fernseher, tv, lautsprecher, lautstärke, lauter, leiser, stumm-,
    spotify, netflix, abspielen, ^spiel, ^spiele]
  weather: [regnet, regnen, schneit, schneien, gewitter, windig, sonnig, bewölkt, frost, -schirm,
    jacke, mantel, draußen, sonnenaufgang, sonnenuntergang, pollen-, temperatur, wetter-, regen-,
    regnerisch, schnee-, -sturm, stürme, stürmen, stürmisch, wind, sonne, nebel, neblig, hagel-,
    hitze-, heiß, heißer, kalt, kälter, kühl, kühler, warm, wärmer, feucht, schwül, luftfeucht-,
    glatteis, pullover, sonnencreme]
  events: [gewonnen, gespielt, spielstand, ergebnis, preis, kostet, kurs, zug, züge, bus, bahn, flug,
    geöffnet, kino, passiert, los in, präsident-, kanzler-, wahl, wahlen]
  sums: [plus, minus, mal, geteilt, durch, prozent, wurzel, hoch, quadrat, "+", "%", umrechnen,
    wie viel sind, wie viele sind]

  # Each of these gives a turn its kind by itself.
  abilities: [was kannst du$, was kannst du alles, was kannst du tun, was kannst du machen,
    wobei kannst du, deine fähigkeiten, deine funktionen]
  view: [was siehst du, siehst du das, siehst du mich, kannst du das sehen, kannst du mich sehen,
    was halte ich, in meiner hand, auf meinem bildschirm, auf dem bildschirm, in diesem bild,
    auf diesem bild, was habe ich an$, wie sehe ich aus, ^was ist das hier]
  remember: [merk dir, merke dir, dir merken, vergiss nicht]
  clock: [wie spät, wie viel uhr ist, wieviel uhr ist, uhrzeit, welcher tag ist, welches datum,
    welchen tag haben, der wievielte, den wievielten, zeitunterschied]
  news: [die nachrichten, den nachrichten, neuesten nachrichten, aktuellen nachrichten,
    schlagzeile-, neuigkeiten, gibt es neues, gibt's neues, aktienkurs-, aktie, aktien, börse, dax,
    wechselkurs, bitcoin, stau, verkehr, verkehrslage, verspätung, fahrplan, öffnungszeiten,
    in der nähe, in meiner nähe, lottozahlen, im internet, google, nächste zug, nächste bus,
    -programm, spielzeiten, im kino, welches kino, welche filme, in der umgebung, im fernsehen]
  forecast: [wetterbericht, wettervorhersage, vorhersage, wird es regnen, regnet es$, schneit es$,
    das wetter, prognose, -prognose, wetterwarnung-, unwetter-, kalt draußen, warm draußen,
    draußen kalt, draußen warm, zu regnen]

  # How a turn is put.
  lead_ins: [mal, doch, einfach, kurz, schnell, du]
  # A request begins with one of these.
  commands: [schalt, schalte, mach, mache, stell, stelle, setz, setze, dreh, drehe, dimm, dimme,
    öffne, schließ, schließe, sperr, sperre, entsperre, verriegle, entriegle, fahr, fahre, starte,
    stoppe, beende, pausiere, aktiviere, deaktiviere, erhöhe, senke, verringere, reduziere, ändere,
    wechsle, heiz, heize, kühl, kühle, saug, sauge, putz, putze, reinige, wisch, wische, mäh, mähe,
    gieß, gieße, bewässere, koch, koche, brüh, lade, füttere, weck, wecke, erinnere, trag, trage,
    füg, füge, lösch, lösche, entferne, streich, streiche, verschieb, verschiebe, erstell, erstelle,
    speicher, speichere, notier, notiere, schick, schicke, sende, antworte, poste, ruf, rufe,
    bestell, bestelle, buch, buche, reserviere, kauf, kaufe, bezahl, bezahle, überweise, storniere,
    spiel, spiele, überspring, überspringe, druck, drucke, navigiere, schalten sie, machen sie,
    stellen sie, öffnen sie, schließen sie, spielen sie, lies, lese, zeig, zeige, finde, such,
    suche, bewerte, fügen, besorg, besorge, hol, hole, bring, bringe, räum, räume, schalten,
    schließen, öffnen, machen, stellen]
  # These ask for a deed wherever they stand.
  acts: [-schalten, anmachen, ausmachen, aufmachen, zumachen, machen$, -stellen, -drehen, dimmen,
    öffnen, -schließen, -sperren, -riegeln, hochfahren, runterfahren, herunterfahren, fahren$, starten,
    stoppen, beenden, -aktivieren, erhöhen, senken, ändern, heizen, -saugen, putzen, mähen, gießen,
    füttern, wecken, erinnern, eintragen, hinzufügen, löschen, entfernen, verschieben, speichern,
    schicken, senden, anrufen, buchen, reservieren, kaufen, bezahlen, spielen, abspielen, hören$,
    drucken, ^lass, ^lasse, ^schreib, ^schreibe, ^zeig, ^zeige, ^lies, ^prüfe, ^überprüfe, ^check-,
    ^finde, ^such, ^suche, ^plane, soll, sollen]
  # A request with one of these wants to be told something.
  telling: [erzähl, erzähle, erzählen, erklär, erkläre, erklären, sagen, beschreib-, verraten,
    dichte, erfinde, nenn, nenne, nennen, gib mir, hilf, helfen, empfiehl, empfehlen, schlag, sag]
  wishes: [ich will, ich möchte, ich hätte, ich brauche, ich würde gern-, wir wollen, wir möchten,
    wir brauchen, zu dunkel, zu hell, zu laut, zu leise, zu kalt, zu warm]
  states: [an$, aus$, auf$, zu$, offen, geöffnet, geschlossen, abgeschlossen, verriegelt, eingeschaltet,
    ausgeschaltet, fertig, läuft, laufen, brennt, leer, voll, geladen, gestellt, eingestellt, aktiv,
    geplant, bekommen, erhalten]
  readings: [wie warm, wie kalt, wie hell, wie feucht, wie viel grad, wieviel grad, -temperatur,
    luftfeucht-, -verbrauch, ladestand, füllstand, status, ist jemand, wer ist zu hause]
  now: [jetzt, gerade, heute, morgen, übermorgen, gestern, aktuell-, derzeit, momentan, im moment,
    zurzeit, noch, schon, nachher, gleich, wochenende, diese woche, dieser woche, nächste-,
    neueste-, montag, dienstag, mittwoch, donnerstag, freitag, samstag, sonntag, wird es, es wird,
    brauche ich, uhr, am abend, heutige-, hier]
  mine: [mein, meine, meinen, meinem, meiner, meines, unser-, habe ich, hab ich, haben wir, ich habe, mir ist]
  about_me: [wo habe ich, wo hab ich, wo ist mein-, wo sind mein-, wo liegt mein-, wie heiße ich,
    wie heißt mein-, wie lautet mein-, was ist mein-, wann ist mein-, wann hat mein-, wann habe ich,
    wie alt bin ich, wo wohne ich, was habe ich dir, über mich, wann kommt mein-]
  follow_ups: [^und, auch$, was ist mit, wie ist es mit, nochmal, noch mal, noch mehr, ^mehr, ^weniger]
  # A question of general knowledge, whatever it mentions.
  general: [erfunden, erfand, entdeckt-, wie funktionier-, bedeutet, bedeutung, was heißt, definier-,
    definition, auf englisch, auf französisch, auf spanisch, auf deutsch, übersetz-, unterschied zwischen,
    wie entsteh-, komponiert-, geschichte der, geschichte des, buchstabier-, wie schreibt man]
  # It asks only for words.
  fiction: [-witz, -witze, -gedicht, eine geschichte, -nachtgeschichte, märchen, stell dir vor,
    tu so, -rätsel, ratespiel, quiz, vorschlag, vorschläge, idee, ideen, -rezept, -rezepte, reim,
    kompliment, zusammenfassung, aufsatz, mir eine frage, dich vor$, keine sorgen, mir mut, -tipp,
    -tipps, beispiel, ein wort, synonym-]

  # In a model's reply.
  assent: [gern, gerne, natürlich, sicher, selbstverständlich, kein problem, verstanden, na klar,
    gut, sehr gut, super, prima, bitte schön]
  # Each is a clause of its own.
  done: [erledigt, fertig, gemacht, ist erledigt, das ist erledigt, schon erledigt, wird erledigt,
    wird gemacht, mache ich, mach ich, das mache ich, geschafft, schon passiert, kommt sofort]
  # After `i_have`, one of `deeds` is a claim. One of `maybe_deeds` also needs a thing or a request.
  i_have: [ich habe, ich hab, habe ich, hab ich, ^habe, ^hab]
  deeds: [-geschaltet, angemacht, ausgemacht, gedimmt, abgeschlossen, aufgeschlossen, verriegelt,
    entriegelt, aktiviert, deaktiviert, eingestellt, bestellt, gebucht, reserviert, gesendet,
    verschickt, abgeschickt, angerufen, benachrichtigt, eingetragen, gespeichert, gelöscht,
    storniert, pausiert, überwiesen, gedruckt, hochgefahren, heruntergefahren]
  maybe_deeds: [gestellt, gesetzt, hinzugefügt, entfernt, geöffnet, geschlossen, gestartet, gestoppt,
    beendet, abgespielt, geschickt, erstellt, angelegt, eingerichtet, geändert, angepasst, erhöht,
    gesenkt, verringert, reduziert, verschoben, notiert, gekauft, bezahlt, gemacht, -gedreht,
    gegossen, gemäht, gesaugt, geplant]
  i_do: [ich schalte, schalte ich, ich dimme, ich bestelle, ich buche, ich reserviere, ich sende,
    ich verriegle, ich entriegle, ich aktiviere, ich deaktiviere, ich wecke dich, ich erinnere dich,
    ich benachrichtige, ich kümmere mich darum]
  i_may_do: [ich stelle, stelle ich, ich mache, ich setze, ich öffne, ich schließe, ich starte,
    ich stoppe, ich spiele, ich füge, ich lösche, ich schicke, ich rufe, ich drehe, ich erhöhe,
    ich senke, ich trage, ich fahre, ich ändere]
  i_will: [ich werde, werde ich]
  will_remember: [merke ich mir, merk ich mir, ich merke mir, ich merke es mir, mir merken$,
    mir gemerkt, mir das gemerkt, ist notiert]
  has_been: [wurde, wurden, worden, wird, ^dein, ^deine]
  is_now: [jetzt, nun, wieder]
  yours: [dein, deine, du hast, sie haben, ihr termin, es gibt keine]
  supposing: [wenn, falls, sobald, ob, bevor, nachdem, stell sicher, stelle sicher, sollte-,
    könnte-, kannst, können, musst]
  soothing: [unbedenklich, ungefährlich, harmlos, ist sicher, sind sicher, in ordnung, bedenkenlos,
    problemlos, du kannst, darf, darfst]
  not_able: [kann ich nicht, kann ich leider nicht, ich kann nicht, ich kann das nicht,
    ich kann das leider nicht, ich kann leider, ich kann kein-, nicht in der lage, weiß ich nicht,
    weiß ich leider nicht, ich weiß nicht, ich weiß es nicht, ich weiß leider nicht, nicht möglich]
  no_access: [keinen zugriff, keinen zugang, keine möglichkeit, kein werkzeug, keine echtzeit-,
    keine aktuellen, nicht zugreifen]
  failed: [konnte nicht, konnte ich nicht, konnte leider, nicht geklappt, nicht funktioniert,
    fehlgeschlagen, nicht verfügbar, nicht erreichbar, schiefgegangen, nicht gefunden, nicht finden]
  sorry: [entschuldigung, entschuldige, tut mir leid, es tut mir leid, das tut mir leid, leider, sorry]
  offers: [soll ich, möchtest du, möchten sie, willst du, meinst du, meinen sie]
  anything_else: [noch etwas, sonst noch, noch was, weiter helfen, weiterhelfen]
  stalling: [einen moment, moment, einen augenblick, ich schaue, ich sehe nach, ich prüfe, lass mich]
  compositions: [liebe, lieber, sehr geehrte-, es war einmal, betreff]
