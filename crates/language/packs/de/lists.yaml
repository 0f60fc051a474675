# Model-written. en/lists.yaml explains it.

replies:
  can: "Listen führen"
  shopping_name: "Einkaufsliste"
  to_do_name: "Aufgabenliste"
  called: '{{ name if (name | lower)[-5:] == "liste" or (name | lower)[:6] == "liste " else "Liste " ~ name if name else "Liste" }}'
  added: "Ich habe {{ items | listed }} auf die {{ list }} gesetzt."
  started_with: "Ich habe die {{ list }} mit {{ items | listed }} angelegt."
  there: "Du hast {{ items | listed }} schon auf der {{ list }}."
  moved: "Außerdem habe ich {{ 'einen Eintrag' if count == 1 else count ~ ' Einträge' }} von hier zu Home Assistant verschoben."
  ticked: "Ich habe {{ items | listed }} auf der {{ list }} abgehakt."
  unticked: "Ich habe {{ items | listed }} wieder auf die {{ list }} gesetzt."
  removed: "Ich habe {{ items | listed }} von der {{ list }} genommen."
  is_on: "Du hast {{ items | listed }} auf der {{ list }}."
  is_ticked: "Du hast {{ items | listed }} auf der {{ list }} schon abgehakt."
  not_on: "Ich finde {{ item }} {{ 'nicht auf der ' ~ list if list else 'auf keiner deiner Listen' }}."
  not_found: '{% include "lists.not_on" %}{% if near %} Gefunden habe ich {{ near | listed }}.{% endif %}'
  on_several: "{{ items | listed }} steht auf mehreren Listen, deshalb habe ich es stehen lassen."
  rest: "{% if rest %} Sag „weiter“ für {{ 'den letzten' if rest == 1 else 'die übrigen ' ~ rest }}.{% endif %}"
  has: "Auf der {{ list }} {% if count == 1 %}steht{% elif rest %}stehen {{ count }} Einträge, zuerst{% elif count > 3 %}stehen {{ count }} Einträge:{% else %}stehen{% endif %} {{ items | listed }}.{% include 'lists.rest' %}"
  goes_on: "{{ items | listed }}.{% include 'lists.rest' %}{{ ' Das ist alles.' if not rest }}"
  one: "Nummer {{ position }} auf der {{ list }} ist {{ items | listed }}."
  only: "Die {{ list }} hat nur {{ 'einen Eintrag' if count == 1 else count ~ ' Einträge' }}."
  no_more: "Mehr steht nicht auf der {{ list }}."
  empty: "Auf der {{ list }} steht nichts."
  none_ticked: "Auf der {{ list }} ist nichts abgehakt."
  cleared: "Ich habe die {{ list }} geleert."
  cleared_ticked: "Ich habe {{ 'einen abgehakten Eintrag' if count == 1 else count ~ ' abgehakte Einträge' }} von der {{ list }} genommen."
  started: "Ich habe die {{ list }} angelegt."
  exists: "Die {{ list }} gibt es schon."
  deleted: "Ich habe die {{ list }} gelöscht."
  names: "Du hast {{ 'eine Liste' if count == 1 else count ~ ' Listen' }}{{ ', darunter' if count > lists | length else ':' }} {{ lists | listed }}."
  none: "Du hast noch keine Listen."
  no_list: "Du hast keine {{ list }}."
  which_list: "Welche Liste: {{ lists | join(' oder ') }}?"
  which_item: "Was meinst du: {{ items | join(' oder ') }}?"
  what_to_add: "Was soll ich hinzufügen?"
  what_item: "Welchen Eintrag?"
  what_name: "Wie soll sie heißen?"
  away: "Ich erreiche Home Assistant nicht, das gilt also nur für die Listen, die ich selbst führe."
  unavailable: "Home Assistant erreicht {{ name }} gerade nicht."
  unable: "Das lässt diese Liste nicht zu."
  not_ours: "Diese Liste gehört zu Home Assistant und lässt sich nur dort löschen. Ich kann sie leeren."
  changed_meanwhile: "Die Liste hat sich inzwischen geändert. Sag es bitte noch einmal."
  needs_a_name: "Eine Liste braucht einen eigenen Namen."
  too_long: "Das ist zu lang. Es gehen bis zu {{ most }} Zeichen."
  full: "Deine Listen sind mit {{ most }} Einträgen voll. Lösche zuerst die abgehakten oder leere eine Liste."
  too_many: "Du hast schon {{ most }} Listen, mehr gehen nicht. Lösche zuerst eine."
  to_add: "{{ items | listed }} auf die {{ list }} setzen"
  to_start_with: "eine neue {{ list }} mit {{ items | listed }} anlegen"
  to_keep_here: "{{ items | listed }} auf eine eigene {{ list }} setzen, weil ich Home Assistant nicht erreiche"
  to_read: "die {{ list }} vorlesen"
  to_tick: "{{ items | listed }} auf der {{ list }} abhaken"
  to_untick: "{{ items | listed }} wieder auf die {{ list }} setzen"
  to_remove: "{{ items | listed }} von der {{ list }} nehmen"
  to_clear: "{{ 'den einen Eintrag' if count == 1 else 'alle ' ~ count ~ ' Einträge' if count else 'alles' }} von der {{ list }} löschen"
  to_clear_ticked: "die abgehakten Einträge von der {{ list }} nehmen"
  to_create: "eine neue {{ list }} anlegen"
  to_delete: "die {{ list }}{% if count %} mit {{ 'einem Eintrag' if count == 1 else count ~ ' Einträgen' }}{% endif %} löschen"

plurals: [["", "n"], ["", en], ["", e], ["", er]]
ordinals: {erste: 1, ersten: 1, nachste: 1, nachsten: 1, zweite: 2, zweiten: 2, dritte: 3, dritten: 3, vierte: 4,
  vierten: 4, funfte: 5, funften: 5, letzte: -1, letzten: -1}

words:
  nouns: [liste, zettel]
  determiners: [der, die, das, den, dem, ein, eine, einer, einen, mein, meine, meiner, meinen, meinem, unser, unsere,
    unserer, unseren, unserem, diese, dieser, diesen, ganze, ganzen]
  owning: [mein-, unser-]
  links: [für, namens, mit dem namen]
  shopping: [einkauf-, einkäufe, lebensmittel]
  to_do: [aufgaben, to do, erledigungen]
  of_tasks: [aufgaben-, haushalt-, arbeit-, erledigung-, lese-, film-, bücher-]
  no_lists: [wiedergabeliste, abspielliste, kontaktliste, titelliste, erinnerungsliste, terminliste, kalender]
  not_in_names: [auf, von, vom, aus, in, im, zu, zur, zum, und, oder, ist, sind, es, mir, ich, was, wenn, nicht, mit, alles, bitte]
  towards: [auf, von, zu, zur, aus, in]
  answering: [nenn sie, nenne sie, sie soll, sie heißt]
  it: [es, das, dies, sie, ihn]
  all: [alles, alle, allen]
  entries: [eintrag, einträge, punkt, punkte, sachen, dinge, artikel, zeile, etwas, was, noch, neuen]
  numbering: [eintrag, punkt, nummer, zeile]
  of: [von, mit, der]
  done: [abgehakt-, erledigt-, gekauft-]
  around_done: [schon, bereits, ist]
  no_item: [^ob, ^was, ^wie, ^wer, ^warum, nicht, ^kein-, ^nichts, ^ich, ^wir, ^er, ^du, ^sie will, ^mich$, ^uns$, ^zu, ^zur, ^auf, ^von]
  not_in_things: [ich, du, er, wir, ihr, mir, dir, mich, dich, uns, ist, sind, war, hat, hast, habe, kann, was, wer, warum, wie,
    wann, wo, wenn, weil, nicht, nein, ja, an, aus, dann, danke, das, hier, zeit, geld, lust, ahnung, geduld, platz, minute,
    minuten, stunde, stunden, sekunden, timer, wecker, erinnerung, termin, notiz, lied, jetzt, gute nacht]
  articles: [der, die, das, den, ein, eine, einen, etwas, noch]
  unsaid: [etwas, noch, mehr, auch, bitte]
  and: [und, "&", sowie, und auch]
  pairs: [mama und papa, oma und opa, gin und tonic, süß und sauer, head and shoulders, fish and chips,
    mac and cheese, salt and vinegar, handfeger und schaufel]
  paired_flavours: [salz und essig, tomate und basilikum, honig und senf, käse und zwiebel]
  tasks: []
  tasks_last: [anrufen, schreiben, schicken, bezahlen, zahlen, kaufen, holen, abholen, bringen, rausbringen, zurückbringen,
    kündigen, buchen, bestellen, reparieren, putzen, aufräumen, waschen, mähen, gießen, füttern, leeren, wechseln, prüfen,
    machen, besuchen, fragen, streichen, bügeln, saugen, entkalken, kochen, backen, lernen, lesen, planen, packen]
  goods: [milch, hafermilch, brot, brötchen, toast, ei, butter, margarine, mehl, zucker, salz, pfeffer, reis, nudel,
    spaghetti, kaffee, tee, kakao, müsli, haferflocken, käse, frischkäse, quark, joghurt, sahne, schmand, mozzarella,
    wurst, würstchen, schinken, salami, speck, hackfleisch, fleisch, hähnchen, fisch, lachs, thunfisch, tofu, äpfel,
    banane, orange, zitrone, birne, traube, erdbeere, obst, gemüse, tomate, kartoffel, zwiebel, knoblauch, karotte,
    möhre, gurke, paprika, salat, spinat, brokkoli, zucchini, pilz, erbse, bohne, linse, avocado, öl, olivenöl, essig,
    senf, ketchup, mayonnaise, honig, marmelade, schokolade, keks, chips, eis, pizza, hefe, backpulver, nüsse, wasser,
    mineralwasser, saft, orangensaft, apfelsaft, bier, wein, cola, klopapier, toilettenpapier, küchenrolle, taschentücher,
    müllbeutel, alufolie, spülmittel, waschmittel, seife, shampoo, duschgel, zahnpasta, deo, windel, batterie, kerze,
    katzenfutter, hundefutter]
  flavours: [apfel, orangen, tomaten, kartoffel, oliven, hafer, schoko, vanille, erdbeer]
  bases: [saft, suppe, soße, sauce, öl, chips, eis, kuchen, joghurt, salat, marmelade]
  before_goods: [frisch, frische, bio, große, kleine, rote, grüne, weiße, schwarze, neue, mehr, paar, zwei, drei, vier, fünf, sechs,
    zehn, liter, kilo, gramm, pfund, packung, flasche, dose, glas, tüte, becher, bund]
  after_goods: []
  between_goods: [mit]
  ticking: [hake, hak, abhaken, streich-]
  removing: [entfern-, lösch-, nimm, nehm-]

lists:
  lists_item: {wildcard: true}
  lists_list: {wildcard: true}

expansion_rules:
  lists_it: "[noch|auch|mal] {lists_item:item}"
  lists_of: "{lists_list:list}"
  lists_put: "(setz[e]|schreib[e]|pack[e]|tu[e]|nimm)"
  lists_remove: "(entfern[e]|lösch[e]|nimm)"
  lists_we: "(ich habe|wir haben)"

intents:
  ListAdd:
    data:
      - sentences:
          - "<lists_put> <lists_it> [wieder|mit] (auf|in) <lists_of>"
          - "füg[e] <lists_it> (zu|zur|zum|auf|in) <lists_of> hinzu"
          - "füg[e] [zu|zur|zum] <lists_of> <lists_it> hinzu"
          - "<lists_it> auf <lists_of> (setzen|schreiben|packen)"
          - "<lists_it> (zu|zur|zum) <lists_of> hinzufügen"
      - sentences: ["füg[e] <lists_it> hinzu", "<lists_it> hinzufügen", "(schreib[e]|setz[e]) <lists_it> (dazu|drauf)"]
        slots: {needs: goods_or_before}
      - sentences: ["setz[e] (es|das|sie) wieder drauf"]
        slots: {needs: before, it: true}
      - sentences:
          - "<lists_we> (kein|keine|keinen) <lists_it> mehr"
          - "<lists_it> (ist|sind) (alle|aus|leer|aufgebraucht)"
          - "(ich brauche|wir brauchen) <lists_it>"
          - "(ich muss|wir müssen) <lists_it> (kaufen|besorgen)"
        slots: {needs: goods, offer: true, shopping: true}
  ListAlso:
    data:
      - sentences: ["und <lists_it>", "was ist mit <lists_it>", "und <lists_it> auf <lists_of>"]
      - sentences: ["[und] <lists_it> (auch [noch]|dazu)", "[und] (auch|außerdem|noch) <lists_it>"]
        slots: {is_marked: true}
  ListRead:
    data:
      - sentences:
          - "was (steht|ist|habe ich|haben wir) [noch|alles] (auf|in) <lists_of>"
          - "wie viele (einträge|sachen|dinge) (stehen|sind) [noch] auf <lists_of>"
          - "lies [mir|uns] <lists_of> vor"
          - "[mir|uns] <lists_of> vorlesen"
          - "(steht|stehen|ist|sind|habe ich|haben wir) [schon] <lists_it> [schon|noch] auf <lists_of>"
      - sentences: ["(zeig[e]|öffne|lies|sag[e]) [mir|uns] <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["lies [mir|uns] die ganze <lists_of> vor"]
        slots: {whole: true}
      - sentences: ["was (steht|ist|kommt) als (nächstes|erstes) auf <lists_of>"]
        slots: {position: 1}
      - sentences: ["was (muss ich|müssen wir) [noch] (kaufen|einkaufen)"]
        slots: {shopping: true}
      - sentences: ["(brauchen wir|brauche ich) <lists_it>"]
        slots: {needs: goods, shopping: true}
      - sentences: ["was steht [jetzt] (drauf|darauf)", "lies sie [mir] vor"]
        slots: {needs: before}
  ListMore:
    data:
      - sentences: ["[lies] weiter", "mehr", "(den|der) rest", "was noch"]
  ListTick:
    data:
      - sentences:
          - "hak[e] <lists_it> (auf|von|in) <lists_of> ab"
          - "streich[e] <lists_it> (von|vom|auf|aus) <lists_of>"
          - "<lists_it> (auf|von) <lists_of> (abhaken|streichen)"
          - "markier[e] <lists_it> auf <lists_of> als (erledigt|gekauft)"
      - sentences: ["hak[e] <lists_it> ab", "<lists_it> abhaken", "markier[e] <lists_it> als (erledigt|gekauft)"]
        slots: {needs: things}
      - sentences: ["streich[e] <lists_it>"]
        slots: {needs: goods_or_before}
  ListUntick:
    data:
      - sentences: ["markier[e] <lists_it> auf <lists_of> als (offen|unerledigt)"]
      - sentences: ["markier[e] <lists_it> als (offen|unerledigt)", "(entfern[e]|nimm) den haken (bei|von) <lists_it> [weg]"]
        slots: {needs: things}
  ListRemove:
    data:
      - sentences:
          - "<lists_remove> <lists_it> [wieder] (von|vom|aus) <lists_of> [runter|raus]"
          - "<lists_it> (von|vom|aus) <lists_of> (entfernen|löschen|nehmen)"
      - sentences: ["(entfern[e]|lösch[e]) <lists_it> [wieder]", "nimm <lists_it> [wieder] (runter|raus|weg)"]
        slots: {needs: goods_or_before}
      - sentences: ["(entfern[e]|lösch[e]) (es|das) [wieder]", "nimm (es|das) [wieder] (runter|raus|weg)"]
        slots: {needs: before, it: true}
  ListClear:
    data:
      - sentences: ["leer[e] <lists_of>", "<lists_of> leeren", "mach[e] <lists_of> leer"]
        slots: {needs_noun: true}
      - sentences: ["(lösch[e]|entfern[e]) [alle|die] (abgehakten|erledigten) [einträge|sachen]"]
        slots: {ticked: true}
  ListCreate:
    data:
      - sentences:
          - "(erstell[e]|mach[e]|beginn[e]|start[e]) [mir|uns] [eine|einen] neue[n] <lists_of>"
          - "leg[e] [mir|uns] [eine|einen] [neue[n]] <lists_of> an"
          - "[eine] [neue] <lists_of> anlegen"
          - "[eine] neue <lists_of> [erstellen]"
        slots: {needs_noun: true}
      - sentences: ["erstell[e] [mir|uns] <lists_of>", "<lists_of> erstellen"]
        slots: {needs_noun: true, may_ask_for_facts: true}
  ListDelete:
    data:
      - sentences: ["(lösch[e]|entfern[e]) <lists_of>", "<lists_of> (löschen|entfernen)"]
        slots: {needs_noun: true}
  ListNames:
    data:
      - sentences: ["(welche|was für|wie viele) listen (habe ich|haben wir|gibt es)", "(zeig[e]|nenn[e]|lies) [mir] [alle] [meine|unsere|die] listen [vor]"]
  ListUndo:
    data:
      - sentences: ["[mach[e] (das|es)] rückgängig"]
