# Free wording about the house. The English file explains the marks.

verb_last: true

lexicon:
  verb: >-
    mach | mache | machen | schalt | schalte | schalten | stell | stelle | stellen | setz | setze | setzen | dreh | drehe | drehen
    | fahr | fahre | fahren | zieh | ziehe | ziehen | knips | knipse | änder | ändere | ändern | regel | regle | regeln | tu | einstellen
  verb send: schick | schicke | schicken
  verb do=turn_on: einschalten | anschalten | anmachen | anstellen | aktiviere | aktivier | aktivieren
  verb do=turn_off: ausschalten | ausmachen | abschalten | ausstellen | deaktiviere | deaktivieren | lösch | lösche
  verb weak do=start: starte | starten
  verb weak do=stop: stopp | stoppe | stoppen | anhalten
  verb weak do=open: öffne | öffnen | aufmachen | aufziehen
  verb weak do=close: schließ | schließe | schließen | zumachen | zuziehen
  do=open to: auf
  do=close: zu
  verb do=lock: abschließen | zusperren | verriegle | verriegeln
  verb weak do=unlock: aufschließen | aufsperren | entriegle | entriegeln
  verb do=pause: pause | pausiere | pausieren
  verb do=resume: fortsetzen | weiterspielen | spiel weiter
  verb do=mute: stumm | stummschalten
  weak do=next: nächstes | nächster | nächsten | nächste
  weak do=previous: vorheriges | vorheriger | vorherigen
  weak do=dock: "[zurück] (zur|in die) (station|ladestation|basis) | nach hause"
  verb weak do=clean: saug | sauge | saugen | staubsaugen
  undo: rückgängig

  on in: an
  on a: ein
  "off": aus
  up: hoch | rauf | höher | nach oben | stärker
  down: runter | herunter | niedriger | tiefer | nach unten | schwächer
  more: mehr | weiter | noch mehr
  more share=0.5: noch (etwas|ein bisschen|ein wenig|ein stück)
  less: weniger | nicht so viel | zu viel
  verb up: erhöh | erhöhe | erhöhen | hochfahren | aufdrehen | hochdrehen
  verb down: senk | senke | senken | verringere | verringern | reduziere | reduzieren | runterfahren | runterdrehen
  up of=brightness: heller
  down of=brightness: dunkler | nicht so hell
  verb down of=brightness: dimm | dimme | dimmen
  up of=volume: lauter
  down of=volume: leiser | nicht so laut
  up of=speed: schneller
  down of=speed: langsamer
  up of=temperature: wärmer
  down of=temperature: kälter | kühler
  of=brightness measure=brightness: helligkeit
  of=volume measure=volume: lautstärke
  of=volume: ton
  of=speed measure=speed: geschwindigkeit
  of=temperature measure=temperature: temperatur

  share=0.5: "[ein] [kleines] bisschen | etwas | ein wenig | ein stück | ein tick | einen tick | leicht"
  share=1: eine stufe
  share=2: viel | deutlich
  level=100: voll | volle | maximum | maximal | volle pulle | ganz hell
  level=50: halb | halbe | [die|zur] hälfte
  level=1: minimum | minimal
  fully: ganz | komplett | vollständig
  number=1: ein | einen | eins
  number=0.5: (ein|einen) (halbes|halben)
  percent: prozent
  degrees: grad [celsius]
  kelvin: kelvin
  notches: stufen
  to: bis
  by: um
  from in: von | vom

  media: musik | lied | song | titel | wiedergabe
  in: in | im | am | beim | bei | für | neben | über
  the: dem | des | mein | meine | meinen | meinem | meiner | unser | unsere | unseren
  the it: das | der | den | dieses | diesen
  the it them: die | diese
  the them: beide | beiden
  a: eine | einen | einem
  all: alle | alles | allen | sämtliche | jede | jedes | jeden
  it: es | ihn | dort | da
  it them: sie
  other: andere | anderen | anderes
  rest them: rest | übrigen | restlichen
  rest all: alles andere
  also: auch | ebenfalls | ebenso | genauso | dasselbe | das gleiche
  onward: jetzt | nun
  onward instead: stattdessen
  onward wish: was ist mit
  again: wieder | nochmal | noch einmal | zurück

  join: und | dann | und dann | danach | sowie
  join except: aber
  break: also
  correct: nein | nee | ich (meine|meinte) | quatsch | oder besser | sondern
  correct filler: ach | sorry | warte | moment | lieber
  falter: äh | ähm
  except: außer | bis auf | ausgenommen | abgesehen von | mit ausnahme (von|der|des) | (nur|aber) nicht
  except not: nicht
  keep: lass | lasse | bleibt | bleiben
  filler: mal | doch | einfach | noch | kurz | schnell | sofort | gleich mal | danke | okay | ok | ja | hey | hallo | gut | so | mir | uns | für mich | gerade | eigentlich | denn | schon | nur | haben | farbe | stufe
  please: bitte
  wish: (kannst|könntest|würdest) du | (können|könnten) wir | soll | sollen | lass uns
  wish want: ich (möchte|will|brauche|hätte gern|hätte gerne) | wir (möchten|brauchen) | gib mir

  subject is it: es ist | das ist | es wird
  subject is: ich bin | wir sind | mir ist | hier ist es
  subject: ich | wir | er | du | weil
  is: ist | sind
  modal: wird | werde | kann | muss | hat | habe
  chat: (gehe|gehen) [jetzt] (ins bett|schlafen) | müde | gute nacht | guten morgen | spät | schläft
  later: später | heute | morgen | gestern | nachher | abends | nachts | uhr | minute | minuten | stunde | stunden
  block: wenn | falls | sobald | nachdem | bevor | ob | immer | sagt | sagte | gesagt | heißt | würde | wäre | erinnere | merk | merke | notiz | timer | wecker | warum | wie | wann | wo | wer | hör auf | pass auf
  lacks=brightness: "[zu|so|sehr] dunkel"
  excess=brightness: (zu|so|sehr) hell
  lacks=temperature measure=temperature: "[zu|so|sehr] (kalt|kühl)"
  excess=temperature measure=temperature: "[zu|so|sehr] heiß | (zu|so) warm"
  lacks=volume: (zu|so) leise
  excess=volume: "[zu|so|sehr] laut"

  asks: (habe|hab) ich | haben wir | gibt es | (weißt du|sag mir|prüfe|schau) ob
  asks which: welche | welches | welcher | was
  asks how_many: wie viele
  asks status: wie ist | was macht
  asks measure=temperature: wie (warm|kalt|viel grad)
  asks measure=humidity: wie feucht
  asks measure=brightness: wie hell
  asks measure=volume: wie laut
  measure=humidity: luftfeuchtigkeit
  measure=battery: akku | batterie | akkustand
  any: irgendein | irgendeine | irgendwelche | irgendwo | irgendwas
  status: status | zustand
  state=on: an | eingeschaltet | angelassen
  state=off: aus | ausgeschaltet | ausgemacht
  state=open: auf | offen | geöffnet
  state=closed: zu | geschlossen | zugemacht
  state=locked: abgeschlossen | verriegelt
  state=unlocked: aufgeschlossen | entriegelt
  asks state=running: läuft | laufen
  asks state=on: brennt
