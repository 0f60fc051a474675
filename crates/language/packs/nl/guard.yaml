# de/guard.yaml explains the lists.

words:
  things: [licht, lichten, -lamp, -lampen, lampje-, -verlichting, buitenlicht, helderheid, feller,
    donkerder, -verwarming, kachel, radiator-, thermostaat, airco, -ventilator, ventilatie, -deur,
    -deuren, poort, hek, raam, ramen, rolluik-, -gordijn, -gordijnen, zonwering, zonnescherm,
    jaloezie-, slot, stopcontact-, stekker-, schakelaar-, oven, fornuis, kookplaat, koffiezet-,
    koffiemachine, waterkoker, wasmachine, de was, droger, vaatwasser, koelkast, vriezer, -stofzuiger,
    -maaier, sproeier-, sensor-, camera, deurbel, ketel, boiler, laadpaal, accu, scène, alles uit, alles aan]
  rooms: [keuken, -kamer, -kamers, gang, hal, overloop, kelder, garage, tuin, terras, balkon, kantoor,
    zolder, begane grond, thuis, in huis]
  timers: [-timer, -timers, -wekker, -wekkers, wek, wekken, wakker, alarm, alarmen, herinnering-,
    herinner, herinneren, stopwatch]
  lists: [-lijst, -lijsten, -lijstje, -lijstjes, to-do-, taken]
  calendar: [agenda, kalender, afspraak, afspraken, vergadering-, meeting-, evenement-, planning]
  notes: [notitie-, aantekening-, noteer, genoteerd, opgeschreven]
  messages: [bericht, berichten, berichtje-, appje-, sms-, e-mail-, email-, mail, mails, mailtje-,
    whatsapp, bellen, gebeld, ^bel, inbox, contact, contacten, tweet-, twitter, facebook, instagram]
  purchases: [bestel-, boeken$, boeking, reserveer, reserver-, overmaken, taxi, uber, -ticket,
    -tickets, -kaartje, -kaartjes, bezorg-, pakket-, mijn saldo, afhaal-, een tafel voor]
  media: [-muziek, liedje-, nummer, nummers, album, playlist, afspeellijst, -radio, -zender, podcast-,
    luisterboek, audioboek, tv, televisie, speaker-, volume, geluid, harder, zachter, dempen, spotify,
    netflix, afspelen, ^speel, luisteren]
  weather: [het weer, regent, regenen, sneeuwt, sneeuwen, onweer, waait, zonnig, bewolkt, vorst,
    vriezen, paraplu, jas, buiten, zonsopgang, zonsondergang, pollen, temperatuur, weer$, weerbeeld,
    regen-, sneeuw-, -storm, storm-, wind, winderig, zon, mist, hagel-, hitte-, heet, heter, koud,
    kouder, koel-, warm, warmer, vochtig, luchtvochtigheid, vriespunt, glad, trui, zonnebrand]
  events: [gewonnen, wedstrijd, uitslag, de stand, prijs, kost, koers, trein, treinen, bus, tram, vlucht,
    geopend, bioscoop, gebeurd, president, premier, verkiezing-]
  sums: [plus, min, keer, maal, gedeeld, procent, wortel, tot de macht, kwadraat, "+", "%", omrekenen,
    hoeveel is]

  abilities: [wat kun je$, wat kan je$, wat kun jij$, wat kun je allemaal, wat kan je allemaal,
    wat kun je doen, wat kan je doen, waarmee kun je, je functies]
  view: [wat zie je, zie je dit, zie je mij, kun je dit zien, kun je me zien, wat houd ik, in mijn hand,
    op mijn scherm, op deze foto, op dit plaatje, wat heb ik aan$]
  remember: [onthoud, onthou, vergeet niet]
  clock: [hoe laat is het, hoe laat het is, huidige tijd, welke dag is het, welke datum, de hoeveelste,
    de datum van vandaag, tijdsverschil]
  news: [nieuws, -koppen, journaal, aandeel, aandelen-, de beurs, aex, wisselkoers, bitcoin, file,
    files, verkeer, vertraging, dienstregeling, openingstijden, in de buurt, dichtstbijzijnde,
    op internet, google, volgende trein, volgende bus, speeltijden, filmtijden, in de bioscoop,
    welke bioscoop, welke films, dichtbij, op tv]
  forecast: [weerbericht, weersverwachting, weersvoorspelling, wat voor weer, hoe is het weer,
    wordt het weer, gaat het regenen, regent het$, voorspelling-, weerswaarschuwing-, het weer zijn,
    het weer in, het weer voor, het weer op, stopt de regen, koud buiten, warm buiten, buiten koud,
    buiten warm]

  lead_ins: [even, eens, snel, graag]
  commands: [zet, doe, maak, schakel, draai, dim, open, sluit, vergrendel, ontgrendel, start,
    pauzeer, activeer, deactiveer, verhoog, verlaag, verander, wijzig, stel, verwarm, koel,
    stofzuig, dweil, maai, sproei, laad, voer, wek, herinner, plan, voeg, verwijder, wis, schrap,
    haal, verplaats, annuleer, bewaar, sla, noteer, stuur, verstuur, mail, app, beantwoord, post,
    bel, bestel, boek, reserveer, koop, betaal, speel, print, navigeer, lees, toon, laat, vind,
    zoek, beoordeel, stop, breng, ruim]
  acts: [-zetten, aandoen, uitdoen, opendoen, dichtdoen, doen$, maken$, -schakelen, -draaien, dimmen,
    openen, sluiten, -grendelen, zakken, starten, stoppen, -activeren, verhogen, verlagen, veranderen,
    instellen, verwarmen, stofzuigen, maaien, sproeien, wekken, herinneren, plannen, inplannen, toevoegen,
    verwijderen, wissen, verplaatsen, annuleren, opslaan, -sturen, mailen, bellen, bestellen, boeken,
    reserveren, kopen, betalen, spelen, afspelen, horen$, luisteren, printen, ^laat, ^schrijf, ^toon,
    ^lees, ^controleer, ^check, ^zoek, ^vind, mag, moet]
  telling: [vertel, vertellen, leg uit, uitleggen, zeggen, beschrijf, beschrijven, verzin, noem,
    noemen, geef me, help, helpen, raad, aanraden, zeg]
  wishes: [ik wil, ik zou graag, we willen, nodig$, te donker, te fel, te hard, te zacht, te koud, te warm]
  states: [aan$, uit$, open, dicht, op slot, gesloten, vergrendeld, ingeschakeld, uitgeschakeld, klaar,
    draait, loopt, brandt, leeg, vol, opgeladen, gezet, ingesteld, actief, gepland, ontvangen, gekregen]
  readings: [hoe warm, hoe koud, hoeveel graden, -temperatuur, luchtvochtigheid, -verbruik, status,
    is er iemand, wie is er thuis]
  now: [nu, op dit moment, momenteel, huidige, actuele, vandaag, morgen, overmorgen, gisteren,
    vanavond, vanmiddag, vannacht, vanochtend, nog, al, straks, weekend, deze week, volgende,
    laatste, maandag, dinsdag, woensdag, donderdag, vrijdag, zaterdag, zondag, wordt het, zal het,
    komt er, uur, komende, hier, worden$]
  mine: [mijn, m'n, ons, onze, heb ik, hebben we, ik heb]
  about_me: [waar heb ik, waar is mijn, waar zijn mijn, waar ligt mijn, waar liggen mijn, hoe heet ik,
    hoe heet mijn, wat is mijn, wanneer is mijn, wanneer heb ik, hoe oud ben ik, waar woon ik,
    wat heb ik je, over mij$]
  follow_ups: [^en, ook$, hoe zit het met, hetzelfde, nog een keer, ^meer, ^minder]
  general: [uitgevonden, ontdekt-, hoe werkt, hoe werken, betekent, betekenis, definitie, in het engels,
    in het frans, in het duits, in het nederlands, vertaal, verschil tussen, hoe ontsta-, componeerde,
    geschiedenis van, hoe spel je, hoe schrijf je]
  fiction: [mop, moppen, grap, grapje, gedicht-, verhaal, verhaaltje, sprookje, stel je voor,
    doe alsof, raadsel-, raadspel-, quiz, suggestie-, voorstel, idee, ideeën, recept, recepten,
    rijm, compliment, samenvatting, opstel, me een vraag, jezelf voor, geen zorgen, tip, tips,
    voorbeeld, een woord, synoniem-]

  assent: [natuurlijk, zeker, graag, geen probleem, begrepen, goed, heel goed, is goed, uiteraard]
  done: [gedaan, klaar, geregeld, is geregeld, het is gedaan, dat is gedaan, komt in orde, komt goed,
    doe ik, dat doe ik, zal ik doen, gelukt, komt eraan]
  i_have: [ik heb, heb ik]
  deeds: [aangezet, uitgezet, aangedaan, uitgedaan, -geschakeld, gedimd, vergrendeld, ontgrendeld,
    geactiveerd, gedeactiveerd, ingesteld, besteld, geboekt, gereserveerd, verstuurd, verzonden, gebeld,
    ingepland, opgeslagen, gewist, geannuleerd, gepauzeerd, overgemaakt, geprint]
  maybe_deeds: [gezet, toegevoegd, verwijderd, geopend, gesloten, gestart, gestopt, afgespeeld, gestuurd,
    aangemaakt, gemaakt, gewijzigd, aangepast, veranderd, verhoogd, verlaagd, verplaatst, genoteerd,
    gekocht, betaald, gedaan, gesproeid, gepland]
  i_do: [ik schakel, ik dim, ik bestel, ik reserveer, ik verstuur, ik vergrendel, ik ontgrendel,
    ik activeer, ik wek je, ik herinner je, ik maak je wakker, ik regel het]
  i_may_do: [ik zet, zet ik, ik doe, ik maak, ik open, ik sluit, ik start, ik stop, ik speel, ik voeg,
    ik verwijder, ik stuur, ik bel, ik boek, ik stel, ik verhoog, ik verlaag]
  i_will: [ik zal, ik ga, zal ik, ga ik]
  will_remember: [zal ik onthouden, ik zal het onthouden, ik zal dat onthouden, ik onthoud, onthoud ik,
    ^genoteerd$, staat genoteerd]
  has_been: [is, zijn, werd, wordt, staat]
  is_now: [nu, weer]
  yours: [je hebt, u heeft, u hebt, jouw, uw, er is geen, er zijn geen]
  supposing: [als, wanneer, zodra, indien, voordat, nadat, zorg, controleer, je kunt, kun je, zou]
  soothing: [veilig, onschadelijk, ongevaarlijk, gerust, je kunt, je mag, prima]
  not_able: [kan ik niet, kan ik helaas niet, ik kan niet, ik kan dat niet, ik kan dat helaas niet,
    ik kan helaas, ik kan geen, niet in staat, weet ik niet, ik weet het niet, ik weet niet, niet mogelijk]
  no_access: [geen toegang, geen mogelijkheid, geen hulpmiddel, geen actuele, geen realtime]
  failed: [kon niet, kon ik niet, niet gelukt, mislukt, werkte niet, niet beschikbaar, niet bereikbaar,
    misgegaan, niet gevonden, niet vinden]
  sorry: [sorry, het spijt me, helaas, excuses, pardon]
  offers: [zal ik, moet ik, wil je, wilt u, bedoel je, bedoelt u]
  anything_else: [nog iets, iets anders, nog meer, verder helpen]
  stalling: [een moment, momentje, een ogenblik, even kijken, ik kijk, ik controleer, laat me]
  compositions: [beste, lieve, geachte, er was eens, onderwerp]
