replies:
  # An action ends with its infinitive: "Keukenlamp uitzetten".
  shall_i: "Zal ik {{ action }}?"
  needs_approval: "Ik kan pas {{ action }} na goedkeuring in de cockpit of op de opdrachtregel."
  not_approved: "Ik zou {{ action }}, maar dat is niet goedgekeurd. Ik heb het niet gedaan."
  lapsed: "Ik zou {{ action }}, maar dat verzoek is door een herstart vervallen. Controleer even of het gebeurd is."
  you_told_me: "Je hebt me verteld: {{ fact }}."
  apology: "Sorry, er ging iets mis. Probeer het nog eens."
  apology_hearing: "Sorry, dat kon ik niet horen. Mijn gehoor werkt nu niet. Probeer het nog eens."
  apology_model: "Sorry, het taalmodel waarmee ik denk geeft geen antwoord. Probeer het nog eens."
  apology_voice: "Sorry, mijn stem werkt nu niet. Probeer het zo nog eens."
  apology_conversation: "Sorry, mijn gespreksdienst is onderbroken. Probeer het zo nog eens."
  stopped: "Gestopt."
  okay: "Oké."
  one_moment: "Een ogenblik."
  still_working: "Ik ben er nog mee bezig."
  i_will_not: "Goed, dan doe ik het niet."
  question_expired: "Die vraag is verlopen. Vraag het me opnieuw."
  too_many_steps: "Dat kost meer stappen dan ik mag zetten, dus ik ben gestopt."
  cannot_see: "Met het model dat ik gebruik kan ik geen beelden zien."
  english_only: "Daar kan ik niet op antwoorden: het model dat ik gebruik kent alleen Engels."
  say_it_whole: "Ik kan niet verdergaan op het vorige verzoek, dus zeg dit verzoek helemaal."
  nothing_done: "Dat kan ik niet, dus ik heb niets gedaan."
  not_kept: "Ik onthoud iets alleen als je begint met ‘onthoud dat’."
  unsayable: "Een hulpmiddel heeft geantwoord, maar ik kan het antwoord niet verwoorden."
  no_answer: "Daar kan ik niet op antwoorden."
  done: "Gedaan."
  did_not_work: "Dat is niet gelukt."
  tool_not_allowed: "Dat hulpmiddel mag in dit antwoord niet gebruikt worden."
  cannot_confirm_here: "Dat moet bevestigd worden, en dat kan niet vanaf hier. Vraag het me op een van mijn eigen apparaten."
  not_run_too_many_steps: "Niet uitgevoerd: te veel stappen in één keer."
  not_run_refused: "Het is geweigerd, dus het is niet uitgevoerd."
  not_run_unconfirmed: "Het is niet bevestigd, dus het is niet uitgevoerd."
  not_run_unanswered: "Niemand gaf op tijd toestemming, dus het is niet uitgevoerd."
  not_run_cancelled: "Het is geannuleerd en niet uitgevoerd."
  not_run_unrecorded: "Ik heb dat niet gedaan, omdat ik het niet kon vastleggen."
  cancelled_midway: "Het is halverwege geannuleerd, en kan toch effect hebben gehad."
  took_too_long: "Dat duurde te lang, dus ik weet niet of het gelukt is."

words:
  more_fillers: ["Momentje.", "Even kijken.", "Een seconde.", "Even geduld.", "Een momentje graag."]
  more_later_fillers: ["Het duurt wat langer.", "Ik werk er nog aan."]
  false_friends: [er]
  agreement: [ja, jawel, jazeker, jep, oké, prima]
  "yes": [natuurlijk, zeker, absoluut, graag, doe maar, doe het, doe dat, doe het maar,
    doe dat maar, ga je gang, akkoord, bevestig, bevestigd, bevestigen, is goed, dat is goed]
  "no": [nee, neen, niet, niets, niks, annuleer, annuleren, laat maar, laat maar zitten,
    vergeet het, geen van beide, nooit]
  courtesy: [alsjeblieft, alstublieft, dank je, dank je wel, dankjewel, dank u, dank u wel,
    bedankt, hoor, nu]
  around_a_no: [doe, doen, maar, het, dat, liever, beter, toch, nog, natuurlijk, zeker niet,
    absoluut, oké]
  weak_yes: [precies, klopt, dat klopt, juist, inderdaad, goed]
  asides: [hé, hallo, nou, dus, en, eigenlijk, sorry, meteen, even]
  plain_no: [nee, neen, "no"]
  repeats: [wat zei je, wat zeg je, wat zegt u, zeg dat nog eens, zeg dat nog een keer, herhaal dat,
    dat herhalen, dat nog eens zeggen, pardon, wablief, herhaal, herhalen, zeg het nog eens,
    zeg het nog een keer, dat nog een keer zeggen, wat zei u, wat was dat, dat verstond ik niet,
    ik verstond je niet, ik heb je niet verstaan]
  around_a_repeat: [alsjeblieft, alstublieft, sorry, kun je, kan je, wil je, eens, even, net, nog,
    dat, nog een keer, het]
  in_one_sentence: [in één zin, in 1 zin, in één woord$, ja of nee]
  in_two_sentences: [in twee zinnen, in 2 zinnen, in het kort, kort gezegd, hou het kort,
    kort antwoord, kort uit, kort uitleggen, beknopt]
  in_three_sentences: [in drie zinnen, in 3 zinnen]
  at_length: [uitgebreid, in detail, stap voor stap, voorbeeld, voorbeelden]
  question_words: [^wat, waar, wanneer, wie, wiens, welk, welke, hoe, hoeveel, waarom]
  asking: [is, zijn, was, waren, heb, heeft, hebben, staat, staan, weet, vertel, lees, zoek, vind,
    volgens]
  lead_ins: [hé, hallo, oké, dus, en, eh, alsjeblieft, kun je, kan je, wil je]
  subjects: [ik, we, wij, je, jij, het, mijn, ons, onze, de, dit, dat, er]
  no_topic: [de, het, een, mijn, ons, onze, ik, me, mij, je, we, er, is, zijn, was, heb, heeft,
    staat, wat, waar, wanneer, wie, welk, welke, hoe, waarom, in, op, aan, van, voor, over, met,
    naar, volgens, en, of, alsjeblieft, notitie, notities, aantekening-, genoteerd, opgeschreven,
    zegt, zeggen, vertel, lees, zoek, vind]
