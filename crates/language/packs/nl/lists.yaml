# Model-written. en/lists.yaml explains it.

replies:
  can: "lijsten bijhouden"
  shopping_name: "Boodschappenlijst"
  to_do_name: "Takenlijst"
  called: '{{ name if (name | lower)[-5:] == "lijst" or (name | lower)[:6] == "lijst " else "lijst " ~ name if name else "lijst" }}'
  added: "Ik heb {{ items | listed }} op de {{ list }} gezet."
  started_with: "Ik heb de {{ list }} gemaakt, met {{ items | listed }} erop."
  there: "Je hebt {{ items | listed }} al op de {{ list }} staan."
  moved: "Ik heb ook {{ count }} item{{ 's' if count != 1 }} van hier naar Home Assistant verplaatst."
  ticked: "Ik heb {{ items | listed }} afgevinkt op de {{ list }}."
  unticked: "Ik heb {{ items | listed }} weer op de {{ list }} gezet."
  removed: "Ik heb {{ items | listed }} van de {{ list }} gehaald."
  is_on: "Je hebt {{ items | listed }} op de {{ list }} staan."
  is_ticked: "Je hebt {{ items | listed }} al afgevinkt op de {{ list }}."
  not_on: "Ik vind {{ item }} {{ 'niet op de ' ~ list if list else 'op geen van je lijsten' }}."
  not_found: '{% include "lists.not_on" %}{% if near %} Ik vind wel {{ near | listed }}.{% endif %}'
  on_several: "{{ items | listed }} staat op meer dan één lijst, dus dat heb ik laten staan."
  rest: "{% if rest %} Zeg “verder” voor de {{ 'laatste' if rest == 1 else 'andere ' ~ rest }}.{% endif %}"
  has: "Op de {{ list }} {% if count == 1 %}staat{% elif rest %}staan {{ count }} items, te beginnen met{% elif count > 3 %}staan {{ count }} items:{% else %}staan{% endif %} {{ items | listed }}.{% include 'lists.rest' %}"
  goes_on: "{{ items | listed }}.{% include 'lists.rest' %}{{ ' Dat is alles.' if not rest }}"
  one: "Nummer {{ position }} op de {{ list }} is {{ items | listed }}."
  only: "De {{ list }} heeft maar {{ count }} item{{ 's' if count != 1 }}."
  no_more: "Meer staat er niet op de {{ list }}."
  empty: "Er staat niets op de {{ list }}."
  none_ticked: "Er is niets afgevinkt op de {{ list }}."
  cleared: "Ik heb de {{ list }} leeggemaakt."
  cleared_ticked: "Ik heb {{ count }} {{ 'afgevinkt item' if count == 1 else 'afgevinkte items' }} van de {{ list }} gehaald."
  started: "Ik heb de {{ list }} gemaakt."
  exists: "De {{ list }} bestaat al."
  deleted: "Ik heb de {{ list }} verwijderd."
  names: "Je hebt {{ count }} lijst{{ 'en' if count != 1 }}{{ ', waaronder' if count > lists | length else ':' }} {{ lists | listed }}."
  none: "Je hebt nog geen lijsten."
  no_list: "Je hebt geen {{ list }}."
  which_list: "Welke lijst: {{ lists | join(' of ') }}?"
  which_item: "Wat bedoel je: {{ items | join(' of ') }}?"
  what_to_add: "Wat zal ik toevoegen?"
  what_item: "Welk item?"
  what_name: "Hoe moet hij heten?"
  away: "Ik kan Home Assistant niet bereiken, dus dit geldt alleen voor de lijsten die ik zelf bijhoud."
  unavailable: "Home Assistant kan {{ name }} nu niet bereiken."
  unable: "Dat staat die lijst niet toe."
  not_ours: "Die lijst is van Home Assistant en kan alleen daar worden verwijderd. Ik kan hem wel leegmaken."
  changed_meanwhile: "De lijst is intussen veranderd. Vraag het nog eens."
  needs_a_name: "Een lijst heeft een eigen naam nodig."
  too_long: "Dat is te lang. Ik kan hoogstens {{ most }} tekens aan."
  full: "Je lijsten zijn vol, met {{ most }} items. Verwijder eerst de afgevinkte, of maak een lijst leeg."
  too_many: "Je hebt al {{ most }} lijsten, en meer kan niet. Verwijder er eerst een."
  to_add: "{{ items | listed }} op de {{ list }} zetten"
  to_start_with: "een nieuwe {{ list }} maken met {{ items | listed }} erop"
  to_keep_here: "{{ items | listed }} op een eigen {{ list }} zetten, omdat ik Home Assistant niet kan bereiken"
  to_read: "de {{ list }} voorlezen"
  to_tick: "{{ items | listed }} afvinken op de {{ list }}"
  to_untick: "{{ items | listed }} weer op de {{ list }} zetten"
  to_remove: "{{ items | listed }} van de {{ list }} halen"
  to_clear: "{{ 'het ene item' if count == 1 else 'alle ' ~ count ~ ' items' if count else 'alles' }} van de {{ list }} verwijderen"
  to_clear_ticked: "de afgevinkte items van de {{ list }} halen"
  to_create: "een nieuwe {{ list }} maken"
  to_delete: "de {{ list }}{% if count %} met {{ count }} item{{ 's' if count != 1 }}{% endif %} verwijderen"

plurals: [["", s], ["", en], ["", eren], [aan, anen], [aat, aten], [oon, onen], [eer, eren]]
ordinals: {eerste: 1, volgende: 1, tweede: 2, derde: 3, vierde: 4, vijfde: 5, laatste: -1}

words:
  nouns: [lijst, lijstje]
  determiners: [de, het, een, mijn, m'n, onze, ons, deze, die, dit, dat, hele]
  owning: [mijn, m'n, onze, ons]
  links: [voor, genaamd, met de naam]
  shopping: [boodschappen-]
  to_do: [taken, to do, te doen]
  of_tasks: [taken-, klus-, werk-, lees-, film-, boeken-]
  no_lists: [afspeellijst, contactenlijst, contactlijst, agenda]
  not_in_names: [op, van, uit, in, aan, en, of, is, zijn, me, ik, wat, als, niet, met, alles, af, toe]
  towards: [op, van, aan, uit, in]
  answering: [noem hem, noem het, noem de lijst]
  it: [het, dat, dit, die, ze, hem]
  all: [alles, alle]
  entries: [item, items, ding, dingen, punt, regel, iets, nog, nieuw]
  numbering: [item, nummer, punt, regel]
  of: [van, met]
  done: [afgevinkt-, afgestreept-, voltooid-, gekocht-, gedane]
  around_done: [al, wat, is]
  no_item: [^of, ^wat, ^hoe, ^wie, ^waarom, niet, ^geen, ^niets, ^ik, ^we, ^wij, ^hij, ^je, ^me$, ^mij$, ^aan, ^op, ^van]
  not_in_things: [ik, jij, je, hij, we, wij, me, mij, is, zijn, was, heb, heeft, kan, wat, wie, waarom, hoe, wanneer, waar, als,
    omdat, niet, nee, ja, aan, uit, dan, bedankt, dat, hier, tijd, geld, zin, idee, minuut, minuten, uur, seconden, timer,
    wekker, herinnering, afspraak, notitie, nummer, nu, welterusten]
  articles: [de, het, een, wat, nog]
  unsaid: [de, het, wat, nog, meer, ook, even]
  and: [en, "&", en ook]
  pairs: [papa en mama, pap en mam, opa en oma, gin en tonic, zoet en zuur, stoffer en blik, head and shoulders,
    fish and chips, mac and cheese]
  paired_flavours: [zout en azijn, peper en zout, ham en kaas, honing en mosterd, kaas en ui]
  tasks: []
  tasks_last: [bellen, opbellen, mailen, schrijven, sturen, betalen, kopen, halen, ophalen, brengen, terugbrengen,
    opzeggen, boeken, bestellen, repareren, schoonmaken, opruimen, wassen, maaien, geven, voeren, legen, vervangen,
    maken, doen, bezoeken, vragen, verven, strijken, stofzuigen, ontkalken, koken, bakken, leren, lezen, zetten]
  goods: [melk, havermelk, karnemelk, brood, broodje, ei, boter, margarine, bloem, meel, suiker, zout, peper, rijst, pasta,
    spaghetti, macaroni, koffie, thee, muesli, havermout, kaas, kwark, yoghurt, vla, room, slagroom, worst, ham, spek,
    gehakt, vlees, kip, vis, zalm, tonijn, tofu, appel, banaan, sinaasappel, citroen, peer, druiven, aardbei, fruit,
    groente, tomaat, aardappel, ui, knoflook, wortel, komkommer, paprika, sla, spinazie, broccoli, courgette, champignon,
    erwt, boon, avocado, olie, olijfolie, azijn, mosterd, ketchup, mayonaise, honing, jam, pindakaas, hagelslag,
    chocolade, koekje, chips, ijs, pizza, gist, noten, water, sap, appelsap, sinaasappelsap, bier, wijn, cola, wc-papier,
    toiletpapier, keukenrol, vuilniszakken, afwasmiddel, wasmiddel, zeep, shampoo, tandpasta, deodorant, luier, batterij,
    kaars, kattenvoer, hondenvoer]
  flavours: [appel, tomaten, paprika, chocolade, vanille, aardbeien, kippen]
  bases: [sap, soep, saus, chips, ijs, taart, yoghurt, vla, jam, pizza]
  before_goods: [en een half, verse, biologische, grote, kleine, rode, groene, witte, wit, bruin, volle, halfvolle, magere, jonge, oude,
    nieuwe, meer, paar, twee, drie, vier, vijf, zes, tien, liter, kilo, gram, pond, pak, pakken, fles, flessen, blik, pot, zak, doos, bos]
  after_goods: []
  between_goods: [met]
  ticking: [vink, afvinken, streep, af]
  removing: [verwijder-, delete, haal, halen, schrap-]

lists:
  lists_item: {wildcard: true}
  lists_list: {wildcard: true}

expansion_rules:
  lists_it: "[ook|nog|even] {lists_item:item}"
  lists_of: "{lists_list:list}"

intents:
  ListAdd:
    data:
      - sentences:
          - "(zet|schrijf|doe) <lists_it> [weer|terug] op <lists_of>"
          - "voeg <lists_it> toe (aan|op) <lists_of>"
          - "voeg <lists_it> aan <lists_of> toe"
          - "<lists_it> op <lists_of> (zetten|schrijven)"
          - "<lists_it> (aan <lists_of> toevoegen|toevoegen aan <lists_of>)"
      - sentences: ["voeg <lists_it> toe", "<lists_it> toevoegen", "(zet|doe) <lists_it> (erbij|erop)"]
        slots: {needs: goods_or_before}
      - sentences: ["zet (het|dat|ze) [weer] terug"]
        slots: {needs: before, it: true}
      - sentences:
          - "(ik heb|we hebben|er is|er zijn) geen <lists_it> meer"
          - "<lists_it> (is|zijn) [bijna] op"
          - "(ik heb|we hebben) <lists_it> nodig"
          - "(ik moet|we moeten) <lists_it> (kopen|halen)"
        slots: {needs: goods, offer: true, shopping: true}
  ListAlso:
    data:
      - sentences: ["en <lists_it>", "en <lists_it> op <lists_of>"]
      - sentences: ["[en] <lists_it> (ook [nog]|erbij)", "[en] (ook|nog) <lists_it>"]
        slots: {is_marked: true}
  ListRead:
    data:
      - sentences:
          - "wat (staat er|staat|heb ik|hebben we) [nog|allemaal] op <lists_of> [staan]"
          - "hoeveel (items|dingen) staan [er] [nog] op <lists_of>"
          - "lees [me|mij] <lists_of> voor"
          - "<lists_of> voorlezen"
          - "(staat|staan) [er] [al] <lists_it> [al|nog] op <lists_of>"
      - sentences: ["(toon|open|lees|geef) [me|mij] <lists_of>", "laat [me|mij] <lists_of> (zien|horen)"]
        slots: {needs_noun: true}
      - sentences: ["lees (de|het) hele <lists_of> voor"]
        slots: {whole: true}
      - sentences: ["wat (is het (volgende|eerste)|staat [er] bovenaan) [op] <lists_of>"]
        slots: {position: 1}
      - sentences: ["wat (moet ik|moeten we) [nog] (kopen|halen)"]
        slots: {shopping: true}
      - sentences: ["(hebben we|heb ik) <lists_it> nodig"]
        slots: {needs: goods, shopping: true}
      - sentences: ["wat staat (erop|er nu op)", "lees (hem|het) voor"]
        slots: {needs: before}
  ListMore:
    data:
      - sentences: ["[lees|ga] verder", "meer", "de rest", "wat nog meer"]
  ListTick:
    data:
      - sentences:
          - "(vink|streep) <lists_it> (van|op) <lists_of> af"
          - "(vink|streep) <lists_it> (af|door) (van|op) <lists_of>"
          - "<lists_it> (van|op) <lists_of> (afvinken|afstrepen)"
      - sentences: ["(vink|streep) <lists_it> af", "<lists_it> (afvinken|afstrepen)", "markeer <lists_it> als (gedaan|klaar|gekocht|voltooid)"]
        slots: {needs: things}
  ListUntick:
    data:
      - sentences: ["vink <lists_it> uit op <lists_of>"]
      - sentences: ["vink <lists_it> uit", "haal het vinkje (bij|van) <lists_it> weg"]
        slots: {needs: things}
  ListRemove:
    data:
      - sentences:
          - "(haal|verwijder|schrap|wis) <lists_it> [weer] (van|uit) <lists_of> [af]"
          - "<lists_it> (van|uit) <lists_of> (halen|verwijderen|schrappen)"
      - sentences: ["(verwijder|schrap) <lists_it>", "haal <lists_it> [weer] (eraf|weg)"]
        slots: {needs: goods_or_before}
      - sentences: ["(verwijder|schrap) (het|dat|ze)", "haal (het|dat|ze) (eraf|er weer af|[weer] weg)"]
        slots: {needs: before, it: true}
  ListClear:
    data:
      - sentences: ["(leeg|wis) <lists_of>", "maak <lists_of> leeg", "<lists_of> (leegmaken|legen|wissen)"]
        slots: {needs_noun: true}
      - sentences: ["(verwijder|wis) [alle|de] (afgevinkte|afgestreepte) [items|dingen]"]
        slots: {ticked: true}
  ListCreate:
    data:
      - sentences: ["(maak|begin|start) [een] nieuw[e] <lists_of> [aan]", "[een] nieuw[e] <lists_of> [maken|aanmaken]", "maak <lists_of> aan"]
        slots: {needs_noun: true}
      - sentences: ["(maak|begin|start) <lists_of>", "<lists_of> (maken|aanmaken)"]
        slots: {needs_noun: true, may_ask_for_facts: true}
  ListDelete:
    data:
      - sentences: ["verwijder <lists_of>", "gooi <lists_of> weg", "<lists_of> verwijderen"]
        slots: {needs_noun: true}
  ListNames:
    data:
      - sentences: ["(welke|wat voor|hoeveel) (lijsten|lijstjes) (heb ik|hebben we|zijn er)", "(toon|noem|wat zijn) [al] [mijn|onze|de] (lijsten|lijstjes)"]
  ListUndo:
    data:
      - sentences: ["maak (dat|het) ongedaan", "ongedaan maken"]
