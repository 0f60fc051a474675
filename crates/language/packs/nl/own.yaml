# The owner's own tools. The English file says what each list is for.

replies:
  ask: "Wat moet ik invullen bij “{{ name }}”?"
  ask_choice: '{{ name | capitalised }}: {% for it in choices %}{{ "" if loop.first else " of " if loop.last else ", " }}{{ it }}{% endfor %}?'
  ask_switch: "Aan of uit?"
  ask_flag: "{{ name | capitalised }}: ja of nee?"
  ask_length: "Hoe lang?"
  ask_day: "Voor welke dag?"
  ask_time: "Hoe laat?"
  ask_moment: "Op welke dag, en hoe laat?"
  ask_end: "Tot wanneer?"
  ask_zone: "Voor welke stad of tijdzone?"
  ask_person: "Aan wie?"
  ask_text: "Wat moet erin staan?"
  ask_origin: "Waarvandaan?"
  ask_destination: "Waarheen?"
  if_meant: "Dat klinkt als je hulpmiddel {{ tool }}. {{ question }}"
  whose: 'Is {{ number | decimal }} voor {{ names | join(" of voor ") }}?'
  without: "Met “{{ said }}” kan dat hulpmiddel niets. Zal ik toch {{ action }}?"
  "yes": "ja"
  "no": "nee"
  nothing: "Er is niets gevonden."
  none: "geen"
  more: "En nog {{ count }}."
  and_more: "nog {{ count }}"

words:
  prepositions: [naar, van, vanaf, vanuit, in, op, aan, voor, met, zonder, over, bij, tussen, om, uit, tot,
    als]
  articles: [de, het, een, mijn, ons, onze]
  and: [en]
  joiners: [en, of]
  links: [nummer, van, op]
  narrowing: [in, naar, voor, bij, van]
  delays: [over, na]
  present: [vandaag, nu]
  periods: [week, weekend, maand, jaar, ochtend, avond, nacht]
  again: [nog een keer, opnieuw]
  going_on: [en, nu]
  idle: [geef, toon, laat, zien, zeg, kijk, zoek, vind, controleer, maak, doe, start, zet, gaat, gaan, komt,
    komen, vertrekt, moet, moeten, wordt, worden, staat, wil, graag, nodig, hoeveel, lang, straks, huidige,
    volgende, nieuw, nieuwe, vandaag, status, buiten, eens, even]
  endings: [en, s, e, t, "n", d, de, te, ing, je, jes]
  synonyms:
    - toevoegen voeg noteer noteren opslaan
    - sturen stuur versturen verstuur zenden
    - boeken boek reserveren reserveer
    - verwijderen verwijder wissen wis
    - gooien gooi werpen werp rol
    - dobbelsteen dobbelstenen
    - sproeien sproei besproeien besproei water
    - afval vuilnis kliko container bak
    - pakket zending bezorging
    - bericht sms appje
    - computer pc
    - prijs koers kost
    - schakelen schakel activeer
    - snelheid snel traag
    - kg kilo kilogram
  readings: [toont, geeft, zoekt, zoeken, controleert, haalt, opvragen, tonen, wat, welke, welk, wanneer,
    waar, wie, hoe, hoeveel, volgende]
  deeds: [stuurt, stuur, sturen, verstuurt, boekt, boek, boeken, starten, stopt, zet, schakelt, opent, openen,
    sluit, sluiten, verwijdert, verwijder, maakt, voegt, voeg, toevoegen, bewaart, bestelt, bestel, bestellen,
    voert, voeren, sproeit, sproei, sproeien, besproeit, printen, koop, herinner]
  undoing: [stop, annuleer, verwijder, wis, uitzetten, uitschakelen, pauzeer]
  "on": [aan, aanzetten, inschakelen, activeer]
  "off": [uit, uitzetten, uitschakelen, deactiveer]
  with: [met, en, maar]
  without: [zonder, geen, niet, nee]
  talk: [waarom, vroeger, verhaal, geschiedenis, uitgevonden, leg, gedicht, mop, grap, zing, aanraden,
    "zou ik", "hoe kan ik", "hoe moet ik", "hoe vaak", verschil, betekent, "hoe werk-", wereld, beste,
    "^wat is een"]
  wishes: [wil, graag, nodig, "laten we"]
  stating: [is, zijn, was, waren, heeft, heb, had]
  whether: [of, wat, welk-, wanneer, waar, hoe-, wie, dat]
  conditions: [als, wanneer, zodra, tenzij]
  no_matter: ["maakt niet uit", "om het even", standaard, "zoals altijd"]
  seconds: [seconde, seconden]
  minutes: [minuut, minuten]
  hours: [uur, uren]
  days: [dag, dagen]
  switch_names: [aan, actief, ingeschakeld]
  zone_names: [tijdzone]
  moment_names: [wanneer, moment]
  date_names: [datum, dag]
  time_names: [tijd, tijdstip]
  origin_names: [van, vertrek, bron, begin]
  origin_leads: [van, vanaf, vanuit, tussen]
  person_names: [ontvanger]
  person_leads: [aan, naar, voor]
  destination_names: [naar, bestemming, aankomst, doel, einde]
  destination_leads: [naar, in, tot, en]
  author_names: [auteur, artiest]
  author_leads: [van, door]
  code_names: [nummer, lijn]
  code_leads: [nummer, lijn]
  place_names: [plaats, locatie, stad, kamer, halte, winkel, land, adres]
  place_leads: [in, op, bij, voor]
  text_names: [bericht, tekst, inhoud, notitie]
  text_leads: [dat, "met de tekst"]
  subject_names: [zoekterm, zoekopdracht, onderwerp, vraag]
  subject_leads: [over, naar]
  title_names: [titel, naam, taak]
  title_leads: [genaamd, "met de titel", "met de naam"]

# A word may be part of another.
compounds: true
counts: {tweemaal: 2, dozijn: 12}

codes:
  "on": [aan]
  "off": [uit]
  eur: [euro]
  usd: [dollar]
  gbp: [pond]
  jpy: [yen]
  chf: ["Zwitserse frank", frank]
  en: [Engels]
  de: [Duits]
  fr: [Frans]
  es: [Spaans]
  nl: [Nederlands]
  pt: [Portugees]
