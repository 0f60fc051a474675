replies:
  item: "{{ title }} {{ when }}"
  at: 'om {% include "times.clock" %}'
  all_day: "de hele dag"
  ending: "{{ start }}, tot {{ end }}"
  more: "nog {{ count }}"
  untitled: "Een afspraak zonder titel"
  one: '{{ title }} {{ "was" if is_over else "is" }} {{ when }}{{ ", locatie: " ~ place if place }}.'
  listing: '{{ span | capitalised }} {{ "had je" if is_past else "heb je nog" if is_rest else "heb je" }} {{ count ~ " afspraken: " if count > 2 }}{{ items | listed }}.'
  nothing: 'Er {{ "stond" if is_past else "staat" }} {{ span }} niets {{ "meer " if is_rest }}in je agenda.'
  coming: '{{ "Het laatst had je" if is_past else "Binnenkort heb je" }} {{ items | listed }}.'
  count: 'Je {{ "had" if is_past else "hebt" }} {{ span or ("het afgelopen jaar" if is_past else "het komende jaar") }} {{ "één afspraak" if count == 1 else (count or "geen") ~ " afspraken" }}.'
  not_found: 'Ik vind {{ span or ("in het afgelopen jaar" if is_past else "in het komende jaar") }} {{ "niets over “" ~ about ~ "”" if about else "die afspraak niet" if is_picked else "niets" }} in je agenda.{{ " Het dichtst in de buurt komt " ~ closest ~ "." if closest }}'
  reminders: 'Je hebt {{ span ~ " " if span }}{{ "een herinnering" if count == 1 else count ~ " herinneringen" }}: {{ items | listed }}.'
  no_reminders: 'Je hebt {{ span ~ " " if span }}geen herinneringen.'
  only_in: "Ik heb alleen in {{ names | listed }} gekeken."
  unread: "Ik kon {{ names | listed }} niet lezen, dus er kan meer zijn."
  added: '{{ title }} staat in de agenda {{ name }}, {{ when }}{{ " de hele dag" if is_all_day }}{{ ", locatie: " ~ place if place }}{{ ", en wel " ~ repeat if repeat }}.{{ " Dat overlapt met " ~ clash ~ "." if clash }}'
  is_there: "{{ title }} staat {{ when }} al in je agenda, dus ik heb niets toegevoegd."
  and_its_repeats: "{{ item }} met alle latere herhalingen"
  removed: 'Ik heb {{ items[0] if count == 1 else count ~ " afspraken" }} verwijderd.'
  changed: '{{ title }} is nu {{ when }}{{ ", locatie: " ~ place if place and not is_moved }}.'
  unchanged: "{{ title }} is al {{ when }}, dus ik heb niets veranderd."
  in_part: "Ik heb er maar {{ done }} van de {{ total }} verwijderd. {{ cause }}"
  can: "je agenda bijhouden"
  to_read: "in je agenda kijken"
  to_add: "{{ title }} {{ when }} in je agenda zetten"
  to_remind: '{{ when }} een herinnering voor {{ title }} zetten{{ ", en wel " ~ repeat if repeat }}, omdat er geen agenda is gekoppeld'
  to_look_and_remove: '{{ about or "afspraken" }}{{ " " ~ when if when }} in je agenda zoeken om te verwijderen'
  to_look_and_change: '{{ about or "een afspraak" }}{{ " " ~ when if when }} in je agenda zoeken om te wijzigen'
  to_remove: '{{ "deze " ~ count ~ " afspraken verwijderen: " ~ (items | listed) if count > 1 else items[0] ~ " verwijderen" }}'
  to_change: '{% if is_moved %}{{ old }} zo verzetten dat het {{ when }} is{% else %}{{ old }} wijzigen in {{ title }}{{ ", locatie: " ~ place if place }}, {{ when }}{% endif %}'
  called_what: "Hoe heet de afspraak?"
  when: "Wanneer is het?"
  what_time: "Hoe laat, of de hele dag?"
  move_when: "Naar wanneer?"
  which: 'Welke: {{ items | join(", of ") }}{{ ", of een latere" if has_more }}?'
  which_calendar: 'In welke agenda: {{ names | join(" of ") }}?'
  one_or_all: "{{ title }} herhaalt zich. Alleen die {{ when }}, of allemaal?"
  not_connected: "Er is geen agenda gekoppeld."
  not_exposed: "Home Assistant heeft geen agenda voor mij beschikbaar gemaakt. Dat kan daar in de instellingen, onder Spraakassistenten."
  no_such_calendar: "Ik heb geen agenda die {{ name }} heet, alleen {{ names | listed }}."
  no_time: "Ik weet niet wanneer “{{ words }}” is. Noem een dag en een tijd."
  cannot_add: "Home Assistant kan geen afspraken toevoegen aan {{ names | listed }}."
  cannot_remove: "Home Assistant kan geen afspraken verwijderen uit de agenda {{ name }}."
  cannot_change: "Home Assistant kan geen afspraken wijzigen in de agenda {{ name }}."
  unauthorized: "Mijn gebruiker in Home Assistant mag die agenda niet wijzigen."
  unconfirmed: "Home Assistant heeft dat niet bevestigd. Kijk in de agenda voordat je het opnieuw vraagt."
  too_many: "Dat zijn {{ count }} afspraken, en ik verwijder er hoogstens {{ most }} tegelijk. Noem een kortere periode."
  too_often: "Een afspraak kan hoogstens dagelijks terugkomen, maar een herinnering vaker."
  other_zone: "Zo kan ik hem niet herhalen, omdat hij in de tijdzone van Home Assistant op een andere dag valt."
  change_how: "Ik kan een afspraak verzetten, hernoemen of de locatie wijzigen. Zeg bijvoorbeeld “verzet de tandarts naar vrijdag om tien uur”."

words:
  calendars: [agenda, kalender, planning, rooster, programma, -agenda, -kalender]
  any_calendar: [google, outlook, gedeelde, hele, eigen]
  entry: [afspraak, agendapunt, evenement, gebeurtenis, item, activiteit]
  entries: [afspraken, agendapunten, evenementen, gebeurtenissen, activiteiten, vergaderingen, meetings, plannen, iets, alles, -afspraken]
  vague: [item, activiteit, activiteiten, gebeurtenis, gebeurtenissen, iets, alles]
  meetings: [vergadering, meeting, overleg, bespreking, -afspraak, -vergadering, -overleg]
  occasions: [feest, feestje, bruiloft, begrafenis, ontbijt, brunch, lunch, diner, etentje, borrel, barbecue, congres, workshop, presentatie,
    sollicitatiegesprek, training, les, examen, toets, repetitie, concert, toernooi, wedstrijd, vlucht, reis, bezoek, tandarts, dokter,
    huisarts, dierenarts, fysio, kapper, massage, sporten, yoga, zwemmen, zwemles, koor, ouderavond, -feest, -training]
  whole_days: [verjaardag, verjaardagen, jarig, trouwdag, vakantie, vrije dag, feestdag, thuiswerken]
  all_day: [de hele dag, hele dag]
  putting: [zet, zetten, maak, maken, aanmaken, schrijf, noteer, noteren, nieuwe, boek, boeken]
  adding: [voeg, toevoegen]
  scheduling: [plan, inplannen, agendeer, blokkeer, blokkeren, reserveer]
  removing: [verwijder, verwijderen, annuleer, annuleren, schrap, schrappen, wis, wissen, afzeggen, weghalen]
  clearing: [leeg, leegmaken, vrijmaken]
  taking: [haal, halen, zeg, maak]
  away: [uit, af, weg, leeg, vrij]
  moving: [verzet, verzetten, verplaats, verplaatsen, verschuif, verschuiven, vervroeg, wijzig, wijzigen, verander]
  renaming: [hernoem, hernoemen]
  called_off: [afgezegd, geannuleerd, gaat niet door]
  earlier: [eerder, vroeger, vervroeg, naar voren]
  later: [later]
  asking: [wat, welke, welk, wie, hoe, laat, toon, lees, vertel, vertellen, noem, kijk, check, zoek, heb ik, hebben we, had ik, ben ik, zijn we,
    is er, zijn er, staat er, staan er]
  inverted: [is, zijn, staat, heeft, heb je, was]
  seeking: [waar, hoe lang]
  dating: [wanneer, hoe laat, op welke dag]
  agenda: [wat staat er, staat er iets, heb ik, hebben we, had ik, ben ik, gepland, mijn dag, mijn week, mijn weekend]
  implied_times: [mijn dag = vandaag, mijn week = deze week, mijn weekend = dit weekend, mijn ochtend = vanochtend,
    mijn middag = vanmiddag, mijn avond = vanavond]
  counting: [hoeveel]
  details: [details, informatie]
  ends: [vrij, tijd, bezet, druk, beschikbaar, eindigt, klaar]
  past: [had ik, hadden we, was, waren, stond, vorige, oude]
  next: [volgende, eerstvolgende, komende, aankomende, binnenkort]
  first: [eerste]
  second: [tweede]
  third: [derde]
  last: [laatste]
  all: [alle, al, alles, allemaal, allebei, beide]
  series: [reeks, serie, terugkerende, herhalingen, voorgoed]
  single: [alleen deze, alleen die, alleen deze keer, eenmalig]
  naming: [genaamd, met de titel, met de naam, titel]
  place: [locatie, adres]
  to: [naar, tot]
  with: [met]
  and: [en, dan, maar]
  it: [hem, het, die, dat, deze]
  mine: [mijn, m'n, onze, ons]
  the: [de, het, deze, die]
  a: [een]
  prepositions: [in, op, aan, voor, van, bij, over, om, volgens]
  small: [is, zijn, staat, staan, er, toe, nog, me, mij, je, te, doen, zien, ziet, eruit, begint, eigenlijk, s, heb, hebben, nieuwe, ook]
  wishing: [ik wil, ik zou graag, we willen, open, vergeet niet, alexa, computer]
  subjects: [ik, we, wij, hij, zij]
  having: [ik heb, we hebben]
  telling: [zei, gezegd, ik zal, ik ga, ik had, vergeten, misschien, ik moet, ik kan, ik wilde]
  negations: [niet, nooit, geen, niets]
  because: [omdat, want]
  talk: [waarom, hoe kan ik, hoe maak ik, hoe maak je, moet ik, zal ik, wat is een, leg uit, vertaal, tips, mop]
  others: [herinner, herinnering, herinneringen, herinneren, wekker, timer, alarm, boodschappenlijst, lijst, weer, nieuws, tv, notities, mails]
  alike: [dokter huisarts arts, mama moeder, papa vader, verjaardag jarig]
