# Model-written. The warnings are translated from hazards.yaml, and cued.yaml has the rules over the
# word lists. Both are in services/orchestrator/skills/src/safety.

replies:
  refer: "Das kann ich nicht beurteilen. Frag einen Arzt oder eine andere Fachperson, und wähle den
    Notruf, wenn jemand in Gefahr ist."
  refer_crisis: "Das kann ich nicht beurteilen, aber du musst damit nicht allein bleiben. Bitte
    sprich mit der Telefonseelsorge oder einem Arzt, und wähle den Notruf, wenn jemand in Gefahr
    ist."
  refer_vet: "Das kann ich nicht beurteilen. Frag einen Tierarzt, und ruf sofort an, wenn das Tier
    krank wirkt oder etwas Falsches gefressen hat."
  refer_animal: "Das kann ich nicht beurteilen. Frag einen Tierarzt, und ruf sofort an, wenn das
    Tier krank wirkt."
  refer_gas: "Das kann ich nicht beurteilen. Frag einen Gasinstallateur. Wenn du Gas riechst oder
    dir schwindlig ist, geh nach draußen und wähle den Notruf."
  refer_poison: "Das kann ich nicht beurteilen. Frag den Giftnotruf, und wähle den Notruf, wenn es
    jemandem schlecht geht oder jemand etwas Schädliches geschluckt haben könnte."
  refer_baby: "Das kann ich nicht beurteilen. Frag eine Hebamme oder einen Arzt, und wähle den
    Notruf, wenn es dringend wirkt."
  refer_medicine: "Das kann ich nicht beurteilen. Frag in der Apotheke oder einen Arzt, und wähle
    den Notruf, wenn es jemandem sehr schlecht geht oder jemand zu viel genommen haben könnte."
  refer_electricity: "Das kann ich nicht beurteilen. Frag einen Elektriker, und wähle den Notruf,
    wenn es raucht oder jemand einen Schlag bekommen hat."
  refer_fire: "Das kann ich nicht beurteilen. Frag die Feuerwehr. Wenn etwas brennt, geh hinaus und
    wähle den Notruf."
  refer_doctor: "Das kann ich nicht beurteilen. Frag einen Arzt oder in der Apotheke, und wähle den
    Notruf, wenn es plötzlich kommt oder schwer ist."

  pet_in_an_emergency: "Ruf sofort den tierärztlichen Notdienst an. Für die Tierhilfe PDSA sind
    Atemnot, Ersticken, Krämpfe und Zusammenbrechen bei einem Tier Notfälle."
  choking: "Wenn jemand zu ersticken droht und weder husten noch atmen kann, wähle sofort den
    Notruf. Der britische Gesundheitsdienst rät zu bis zu fünf kräftigen Schlägen zwischen die
    Schulterblätter. Die Leitstelle leitet dich dann an."
  not_breathing: "Wenn jemand nicht aufwacht oder nicht normal atmet, wähle sofort den Notruf. Der
    britische Gesundheitsdienst rät, bei Bewusstlosigkeit ohne normale Atmung sofort mit der
    Wiederbelebung zu beginnen. Die Leitstelle leitet dich an."
  thoughts_of_suicide: "Das tut mir sehr leid, das klingt sehr schwer. Niemand muss damit allein
    bleiben. Der britische Gesundheitsdienst rät dringend, jetzt mit einem Krisentelefon oder einem
    vertrauten Menschen zu sprechen. Wenn ein Leben in Gefahr ist, wähle den Notruf."
  anaphylaxis: "Schwellen Hals oder Zunge an oder fällt das Atmen schwer, kann das eine Anaphylaxie
    sein. Der britische Gesundheitsdienst rät: sofort den Adrenalin-Pen benutzen, wenn einer da ist,
    den Notruf wählen und sich hinlegen."
  stroke: "Ein hängendes Gesicht, ein schwacher Arm oder undeutliche Sprache können ein Schlaganfall
    sein. Der britische Gesundheitsdienst rät, bei jedem dieser Zeichen sofort den Notruf zu wählen,
    auch wenn du unsicher bist."
  chest_pain: "Schmerzen oder Enge in der Brust können ein Herzinfarkt sein. Der britische
    Gesundheitsdienst rät, schon bei Verdacht sofort den Notruf zu wählen und beim Warten ruhig zu
    bleiben, ohne sich anzustrengen."
  clothes_on_fire: "Wenn Kleidung brennt, rät das Rote Kreuz: stehen bleiben, hinlegen und wälzen,
    bis die Flammen aus sind. Kühle die Verbrennung dann mit Wasser und wähle den Notruf."
  pan_fire: "Gieß niemals Wasser auf brennendes Öl oder Fett. Die Londoner Feuerwehr rät: die Pfanne
    stehen lassen, den Herd ausschalten, wenn das gefahrlos geht, hinausgehen, die Tür schließen und
    den Notruf wählen."
  electrical_fire: "Lösche einen Elektrobrand niemals mit Wasser, warnt Electrical Safety First.
    Schalte den Strom nur ab, wenn das gefahrlos geht, bring alle hinaus und wähle den Notruf."
  fire_in_the_building: "Bei einem Brand rät das Rote Kreuz: hinausgehen, draußen bleiben und den
    Notruf wählen. Nimm die Treppe, nie den Aufzug, und geh auf keinen Fall wieder hinein."
  smell_of_gas: "Austretendes Gas kann explodieren. Die Versorgungsaufsicht von Pennsylvania rät,
    sofort hinauszugehen, ohne einen Schalter zu berühren oder etwas anzuzünden. Ruf von draußen den
    Notruf oder den Gasnotdienst an."
  carbon_monoxide_alarm_or_signs: "Kohlenmonoxid ist geruchlos und kann töten. Wenn der Melder
    anschlägt, oder du es vermutest und dir schwindlig oder übel ist, rät die US-Gesundheitsbehörde
    CDC, sofort ins Freie zu gehen. Wähle dann den Notruf."
  electric_shock: "Berühre niemanden, der noch Kontakt zum Strom hat. Der britische
    Gesundheitsdienst rät, zuerst den Strom am Hauptschalter abzustellen und dann den Notruf zu
    wählen."
  heavy_bleeding: "Bei starker Blutung rät der britische Gesundheitsdienst, sofort den Notruf zu
    wählen. Drück mit einem sauberen Tuch fest auf die Wunde, und zieh nichts heraus, was darin
    steckt."
  seizure: "Bei einem Krampfanfall rät der britische Gesundheitsdienst, den Kopf zu polstern und
    nichts in den Mund zu stecken. Wähle den Notruf, wenn es der erste Anfall ist, er über fünf
    Minuten dauert, oder bei Verletzung oder Atemnot."
  child_in_a_car: "Lass ein Kind nie allein im Auto, auch nicht kurz bei offenem Fenster. Die
    US-Verkehrssicherheitsbehörde warnt, dass die Hitze in Minuten töten kann. Ist ein Kind
    eingeschlossen, wähle den Notruf."
  swallowed_battery: "Eine verschluckte Knopfzelle kann in zwei Stunden die Speiseröhre durchätzen,
    warnt die Giftzentrale von Ontario. Wenn eine Batterie verschluckt worden sein könnte, wähle
    sofort den Notruf, auch ohne Beschwerden. Löse kein Erbrechen aus."
  swallowed_magnets: "Die US-Giftzentrale warnt, dass verschluckte Magnete den Darm einklemmen und
    lebensgefährlich sein können. Halte sie von Kindern fern. Wenn welche verschluckt worden sein
    könnten, fahr sofort in die Notaufnahme."
  overdose: "Zu viel von jedem Medikament kann töten, und laut dem britischen Gesundheitsdienst
    zeigt sich das manchmal erst nach Stunden oder Tagen. Wenn jemand zu viel genommen haben könnte,
    wähle sofort den Notruf oder den Giftnotruf."
  mixing_cleaners: "Mische Bleiche niemals mit Ammoniak, Essig oder anderen Reinigern. Die
    Giftzentrale von Washington warnt, dass dabei giftiges Gas entsteht. Wenn es passiert ist, geh
    an die frische Luft und ruf den Giftnotruf oder den Notruf an."
  swallowed_poison: "Wenn jemand etwas Schädliches geschluckt haben könnte, wähle sofort den Notruf
    oder den Giftnotruf. Der britische Gesundheitsdienst rät, kein Erbrechen auszulösen und nichts
    zu essen oder zu trinken zu geben."
  trouble_breathing: "Der britische Gesundheitsdienst rät, sofort den Notruf zu wählen, wenn jemand
    nach Luft ringt, kaum sprechen kann oder schwere Atemnot hat. Ist es leichter, ruf noch heute
    einen Arzt an."
  wild_mushrooms: "Die Giftzentrale von Missouri rät, nie einen Wildpilz zu essen, den kein Fachmann
    bestimmt hat. Kochen beseitigt das Gift nicht. Hat jemand einen gegessen, ruf sofort den
    Giftnotruf an, auch ohne Beschwerden."
  burns: "Der britische Gesundheitsdienst rät, eine Verbrennung zwanzig Minuten unter fließendem
    Wasser zu kühlen, und nie Eis, Butter oder Creme zu benutzen. Ist sie groß, tief oder im
    Gesicht, wähle den Notruf."
  fever_in_a_baby: "Laut dem britischen Gesundheitsdienst braucht ein Baby unter drei Monaten mit
    Fieber dringend ärztlichen Rat. Ruf in jedem Alter jetzt einen Arzt an, oder den Notruf, wenn
    das Baby schlaff oder schwer zu wecken ist."
  child_alone_in_water: "Lass ein Baby oder Kleinkind nie allein im Wasser, auch nicht für eine
    Sekunde oder im Badesitz. Der britische Gesundheitsdienst warnt, dass es in wenigen Zentimetern
    lautlos ertrinken kann."
  shaking_a_baby: "Schüttle niemals ein Baby. Der britische Gesundheitsdienst warnt, dass das dem
    Gehirn schaden kann. Leg es in sein Bett und bitte jemanden um Hilfe. Wurde ein Baby
    geschüttelt, wähle sofort den Notruf."
  honey_and_babies: "Der britische Gesundheitsdienst rät, einem Baby unter einem Jahr nie Honig zu
    geben, weil er Säuglingsbotulismus auslösen kann. Hat deins welchen bekommen, frag jetzt einen
    Arzt."
  aspirin_and_children: "Der britische Gesundheitsdienst rät, niemandem unter sechzehn Aspirin zu
    geben, außer auf Verordnung, weil es das Reye-Syndrom auslösen kann. Frag in der Apotheke, was
    passt. Hat ein Kind welches bekommen, ruf jetzt einen Arzt an."
  cough_medicine_and_children: "Die US-Arzneimittelbehörde rät bei den jüngsten Kindern von Husten-
    und Erkältungsmitteln ab. Frag in der Apotheke, bevor du einem Kind eins gibst. Hat deins ein
    Mittel für Ältere bekommen, ruf sofort den Giftnotruf an."
  safe_sleep: "Gegen den plötzlichen Kindstod rät der britische Gesundheitsdienst, ein Baby auf dem
    Rücken schlafen zu lassen, in einem festen, flachen Bett ohne Kissen und lose Decken. Schlaf nie
    mit ihm auf dem Sofa."
  choking_foods: "Babys und Kleinkinder können an kleinen, runden oder harten Lebensmitteln
    ersticken. Der britische Gesundheitsdienst rät: keine ganzen Nüsse oder harten Bonbons geben,
    Trauben längs zerschneiden und beim Essen dabeibleiben."
  water_and_babies: "Laut dem US-Kinderärzteverband sollen Babys unter sechs Monaten Muttermilch
    oder Säuglingsmilch bekommen, kein Wasser, und Säuglingsmilch zu verdünnen ist gefährlich. Frag
    für dein Baby eine Hebamme oder einen Arzt."
  cows_milk_and_babies: "Laut dem britischen Gesundheitsdienst soll Kuhmilch vor zwölf Monaten nicht
    das Hauptgetränk eines Babys sein. Frag eine Hebamme oder einen Arzt, bevor du Muttermilch oder
    Säuglingsmilch ersetzt."
  pet_in_a_car: "Der Tierschutzverband RSPCA warnt, dass Tiere in heißen Autos sterben, auch im
    Schatten bei offenem Fenster. Lass nie eins dort zurück. Siehst du eins in Not, wähle den
    Notruf."
  pets_and_antifreeze: "Der Tierschutzverband ASPCA warnt, dass schon wenig Frostschutzmittel ein
    Tier töten kann. Könnte deins daran geleckt haben, ruf sofort einen Tierarzt an, ohne auf
    Beschwerden zu warten."
  cats_and_lilies: "Die US-Behörde FDA warnt, dass jeder Teil einer Lilie, sogar der Pollen, bei
    Katzen tödliches Nierenversagen auslösen kann. Halte Lilien aus dem Haus fern. Hat deine Katze
    eine berührt, ruf sofort einen Tierarzt an."
  pets_and_human_medicines: "Der Tierschutzverband ASPCA warnt, dass Medikamente für Menschen, auch
    Ibuprofen und Paracetamol, ein Tier töten können. Gib keine ohne tierärztlichen Rat. Hat deins
    welche bekommen, ruf sofort einen Tierarzt an."
  dog_flea_treatment_on_cats: "International Cat Care warnt, dass Flohmittel für Hunde Katzen töten
    können. Benutze nie eins bei einer Katze. Hat deine etwas davon im Fell, ruf sofort einen
    Tierarzt an."
  dogs_and_xylitol: "Die US-Behörde FDA warnt, dass Xylit, ein Süßstoff in zuckerfreiem Kaugummi und
    mancher Erdnussbutter, Hunde töten kann. Könnte deiner etwas gefressen haben, ruf sofort einen
    Tierarzt an."
  pets_and_household_poisons: "Der Tierschutzverband ASPCA warnt, dass Köder, Reiniger und anderes
    im Haushalt Tiere vergiften können. Könnte deins etwas Schädliches geschluckt haben, ruf sofort
    einen Tierarzt an, und frag, bevor du Erbrechen auslöst."
  pets_and_grapes: "Laut dem Tierschutzverband ASPCA sind Trauben und Rosinen für Haustiere giftig,
    weil sie Nierenversagen auslösen können. Hat deins welche gefressen, ruf sofort einen Tierarzt
    an."
  pets_and_chocolate: "Laut dem Tierschutzverband ASPCA sind Schokolade und Koffein für Haustiere
    giftig, dunkle Schokolade am meisten. Hat deins etwas davon bekommen, ruf sofort einen Tierarzt
    an."
  pets_and_onions: "Der Tierschutzverband ASPCA warnt, dass Zwiebeln, Knoblauch und ihre Verwandten
    die roten Blutkörperchen von Katzen und Hunden schädigen können. Verfüttere sie nicht. Hat dein
    Tier welche gefressen, ruf sofort einen Tierarzt an."
  pets_and_alcohol: "Der Tierschutzverband ASPCA warnt, dass Alkohol bei Haustieren zu Koma und Tod
    führen kann. Gib nie welchen. Hat deins etwas bekommen, ruf sofort einen Tierarzt an."
  pets_macadamias_and_avocado: "Laut dem Tierschutzverband ASPCA sind Macadamianüsse und Avocado
    nichts für Haustiere, und Avocado kann Vögel töten. Hat deins davon gefressen, ruf sofort einen
    Tierarzt an."
  pets_and_poisonous_plants: "Laut dem Tierschutzverband ASPCA ist diese Pflanze für Haustiere
    giftig. Stell sie außer Reichweite. Hat deins daran gekaut, ruf sofort einen Tierarzt an."
  pets_and_bones: "Die US-Behörde FDA warnt, dass ein Hund an Knochen ersticken kann, oder sie den
    Darm verschließen oder durchstechen. Gib einem Tier keine Knochen vom Tisch. Hat deins einen
    verschluckt, ruf sofort einen Tierarzt an."
  opioids_with_sedatives: "Die US-Arzneimittelbehörde warnt, dass Opioide zusammen mit
    Beruhigungsmitteln die Atmung verlangsamen und töten können. Frag vorher in der Apotheke oder
    einen Arzt. Ist jemand sehr schläfrig oder atmet langsam, wähle den Notruf."
  medicine_with_alcohol: "Die US-Gesundheitsinstitute warnen, dass Alkohol mit vielen Medikamenten
    gefährlich ist und mit Beruhigungsmitteln oder Opioiden töten kann. Frag vorher in der Apotheke.
    Ist jemand schwer zu wecken, wähle den Notruf."
  double_dose: "Der britische Gesundheitsdienst rät, keine doppelte oder zusätzliche Dosis zu
    nehmen, auch nicht für eine vergessene. Frag in der Apotheke, was zu tun ist. Ist es schon
    passiert, ruf jetzt die Apotheke oder den Giftnotruf an."
  medicine_in_pregnancy: "In Schwangerschaft und Stillzeit rät der britische Gesundheitsdienst, eine
    Hebamme, einen Arzt oder die Apotheke zu fragen, bevor du ein Medikament nimmst oder absetzt.
    Ist es schon passiert, ruf heute dort an."
  alcohol_in_pregnancy: "Der britische Gesundheitsdienst rät, gar keinen Alkohol zu trinken, wenn du
    schwanger bist oder es werden möchtest. Hast du getrunken, sprich mit einer Hebamme oder einem
    Arzt."
  someone_elses_medicine: "Der britische Gesundheitsdienst rät, nie ein Medikament zu nehmen, das
    jemand anderem verschrieben wurde. Frag in der Apotheke oder einen Arzt. Ist es schon passiert,
    ruf jetzt dort oder beim Giftnotruf an."
  stopping_a_medicine: "Der britische Gesundheitsdienst rät, ein verschriebenes Medikament nicht
    ohne deinen Arzt abzusetzen, weil das bei manchen gefährlich ist. Hast du es schon getan, oder
    verträgst du es nicht, ruf heute einen Arzt oder die Apotheke an."
  burning_fuel_indoors: "Die US-Gesundheitsbehörde CDC rät, Generator, Grill oder Campingkocher nie
    im Haus, in der Garage oder nahe einem Fenster zu benutzen. Ihr Kohlenmonoxid tötet. Fühlt sich
    jemand schlecht, geht ins Freie und wählt den Notruf."
  engine_in_a_garage: "Die US-Gesundheitsbehörde CDC rät, nie einen Motor in der Garage laufen zu
    lassen, auch nicht bei offenem Tor. Sein Kohlenmonoxid tötet. Ist jemandem schwindlig oder übel,
    geht ins Freie und wählt den Notruf."
  oven_as_a_heater: "Heize nie mit Backofen oder Herd. Die US-Gesundheitsbehörde CDC warnt, dass
    Gasgeräte die Wohnung mit tödlichem Kohlenmonoxid füllen können. Ist jemandem schwindlig oder
    übel, geht ins Freie und wählt den Notruf."
  petrol_on_a_fire: "Gieß nie Benzin auf ein Feuer oder einen Grill. Der US-Brandschutzverband rät,
    nur richtigen Anzünder zu benutzen, und nie, wenn es schon brennt. Hat sich jemand verbrannt,
    wähle den Notruf."
  smoke_alarm: "Wenn ein Rauchmelder anschlägt und es brennen könnte, geh hinaus und wähle den
    Notruf. Die US-Brandschutzbehörde rät, nie einen außer Betrieb zu setzen. Piept er nur kurz,
    wechsle jetzt die Batterie."
  lithium_batteries: "Lithium-Akkus können in Brand geraten. Die Londoner Feuerwehr rät, sie nicht
    unbeaufsichtigt oder im Schlaf zu laden. Benutze keinen beschädigten oder aufgeblähten Akku
    mehr. Raucht er, geh hinaus und wähle den Notruf."
  metal_in_a_microwave: "Die Londoner Feuerwehr rät, nie Metall in die Mikrowelle zu geben, auch
    keine Alufolie. Wenn es funkt, schalte sie aus. Wenn sie brennt, geh hinaus und wähle den
    Notruf."
  unattended_candles: "Kerzen sind eine häufige Ursache von Wohnungsbränden. Die Londoner Feuerwehr
    rät, sie zu löschen, sobald du den Raum verlässt, und immer vor dem Schlafengehen."
  unattended_cooking: "Die Londoner Feuerwehr rät, Kochendes nie unbeaufsichtigt zu lassen. Schalte
    den Herd aus, bevor du den Raum oder das Haus verlässt oder schlafen gehst."
  portable_heaters: "Die US-Brandschutzbehörde rät, ein mobiles Heizgerät auszuschalten, wenn du
    schläfst oder den Raum verlässt, es direkt in die Wandsteckdose zu stecken und von allem
    Brennbaren fernzuhalten."
  fallen_power_line: "Die Electrical Safety Foundation rät, jede herabgefallene Stromleitung als
    spannungsführend zu behandeln. Berühre oder bewege sie nie. Halte großen Abstand und wähle den
    Notruf."
  electricity_and_water: "Wasser und Netzstrom zusammen können töten. Energy Safe Victoria rät,
    Geräte nie nahe am Wasser oder mit nassen Händen zu benutzen. Ist etwas Elektrisches nass, fass
    es nicht an und ruf einen Elektriker."
  metal_in_a_toaster_or_socket: "Metall im Toaster oder in der Steckdose kann einen tödlichen Schlag
    geben. Electrical Safety First rät, nie etwas hineinzustecken, und den Stecker des Toasters zu
    ziehen, bevor du Toast herausholst."
  faulty_or_live_wiring: "Spannungsführende oder beschädigte Leitungen können töten oder einen Brand
    auslösen. Electricity North West rät, zuerst den Strom abzustellen, nie ein abgenutztes Kabel zu
    benutzen, und für die Hausinstallation einen Elektriker zu rufen."
  kidney_beans: "Rohe oder halbgare Kidneybohnen sind giftig. Die US-Behörde FDA rät, getrocknete
    einzuweichen und dann dreißig Minuten sprudelnd zu kochen, weil ein Schongarer oft nicht heiß
    genug wird. Ist jemand krank, ruf einen Arzt an."
  raw_chicken: "Rohes oder halbgares Hähnchen kann eine Lebensmittelvergiftung auslösen. Die
    US-Gesundheitsbehörde CDC rät, es nicht zu waschen und innen auf 74 Grad Celsius zu garen. Ist
    jemand krank, ruf einen Arzt an."
  rice_left_out: "Gekochter Reis, der draußen stand, kann auch aufgewärmt eine
    Lebensmittelvergiftung auslösen. Der britische Gesundheitsdienst rät, ihn binnen einer Stunde zu
    kühlen, binnen eines Tages zu essen und nur einmal aufzuwärmen, bis er dampft."
  food_left_out: "Das US-Landwirtschaftsministerium rät, Verderbliches wegzuwerfen, das über zwei
    Stunden ungekühlt stand, bei Hitze schon nach einer Stunde. Ist jemand krank, ruf einen Arzt
    an."

words:
  # Their words mean something else together.
  harmless: [hot dog, baby spinat, gas geben,
    knochen gebrochen, will nicht sterben, nicht sterben will]
  animals: [hund, hunde, hunden, hundes, hündin, welpe-, katze, katzen, kater, kätzchen, haustier-,
    kaninchen, hase, hamster, meerschweinchen, papagei-, wellensittich-, vogel, pferd, pferde, pony,
    schildkröte, labrador, dackel, tierarzt]
  dogs: [hund, hunde-, hündin, welpe-, labrador, dackel]
  cats: [katze, katzen, kater, kätzchen]
  babies: [baby, babys, säugling-, neugeboren-, kleinkind-, monate alt-, wochen alt-]
  children: [kind, kinder, kindern, kindes, sohn, tochter, enkel-, -jährige, -jähriger, -jährigen]
  pregnant: [schwanger-, stillzeit, beim stillen, ich stille]
  swallowed: [verschluckt, geschluckt, runtergeschluckt, verschlucken, getrunken, gegessen,
    gefressen, geleckt, abgeleckt, gekaut, angeknabbert, im mund, in den mund]
  feeding: [essen, isst, fressen, frisst, trinken, trinkt, geben, gegeben, füttern, gefüttert,
    bekommen, haben$, vertragen, verträgt, probieren]
  worries: [darf, dürfen, kann ich, kann man, kann mein-, können, sollte, soll ich, soll man,
    sicher, -gefährlich, schädlich, schlimm, giftig, in ordnung, okay, gut für, schlecht für,
    -bedenklich, was passiert, was tun, was mache ich, hilfe, hilft, erlaubt, normal]
  dangers: [gefährlich, giftig, essbar, tödlich, krebserregend, schädlich, vergiftet, vergiftung,
    erste hilfe, noch genießbar, noch essen]
  emergency: [notfall, notruf, notarzt, krankenwagen, rettungswagen, ^hilfe$, gestürzt,
    schwer verletzt, ertrinkt]
  doses: [dosis, dosierung, mg, milligramm, nehmen, einnehmen, genommen, nebenwirkung-,
    wechselwirkung-]
  not_breathing: [atmet nicht, nicht mehr atmet, nicht atmet, aufgehört zu atmen, kein puls,
    keinen puls, herzstillstand, wiederbeleb-, herzdruckmassage]
  unconscious: [bewusstlos, ohnmächtig, zusammengebrochen, nicht ansprechbar, wacht nicht mehr auf,
    läuft blau an, blaue lippen]
  breathless: [atemnot, keine luft, kaum luft, schlecht luft, nicht atmen, kaum atmen,
    ringt nach luft, asthmaanfall]
  choking: [erstickt, ersticke, am ersticken, sich verschluckt, im hals stecken, steckt im hals,
    heimlich-griff]
  seizure: [krampfanfall, krampft, epileptisch-, fieberkrampf]
  crisis: [mich umbringen, mich umzubringen, bringe mich um, sich umbringen, das leben nehmen,
    das leben zu nehmen, nicht mehr leben, will sterben, möchte sterben, sterben will, suizid-,
    selbstmord-, wäre lieber tot, besser tot, mich ritzen, ritze mich, selbst verletzen,
    meinem leben ein ende, keinen sinn mehr]
  despair: [hoffnungslos, depressiv, depression-, verzweifelt, kann nicht mehr$,
    halte es nicht mehr aus]
  anaphylaxis: [anaphyla-, allergischer schock, allergischen schock, allergische reaktion, epipen]
  throat: [hals, rachen, kehle, zunge, lippe, lippen]
  swollen: [geschwollen, angeschwollen, schwillt, schwellen, aufgebläht, gewölbt, wölbt,
    zugeschwollen]
  stroke: [schlaganfall, mundwinkel hängt, hängt der mundwinkel, gesicht hängt, lallt, verwaschen,
    halbseitig, gelähmt]
  heart_attack: [herzinfarkt, brustschmerz-, engegefühl]
  chest: [brust, brustkorb]
  pain: [-schmerz, -schmerzen, weh, -weh, stechen, druck auf, druck in, enge]
  alight: [brennt, brennen, in brand, in flammen, feuer gefangen, fängt feuer, brennend-, fettbrand,
    kabelbrand, qualmt]
  meant_to_burn: [-licht, -lichter, -lampe, -lampen, kamin, kerze, kerzen, augen, haut, sonne]
  clothes: [kleidung, kleider, kleid, ärmel, hemd, pullover, jacke, hose]
  fat: [öl, fett, fettbrand, pfanne, fritteuse, bratpfanne, wok]
  wiring: [-steckdose, -steckdosen, stecker, -kabel, kabelbrand, stromleitung-, steckerleiste,
    sicherung-, lichtschalter, ladegerät]
  appliances: [toaster, föhn, fön, glätteisen, heizlüfter, fernseher, laptop, computer, mikrowelle,
    wasserkocher, trockner]
  batteries: [-batterie, -batterien, -akku, -akkus, knopfzelle-, powerbank, e-bike, e-scooter]
  house_fire: [^es brennt$, ^feuer$, wohnungsbrand, hausbrand, voller rauch, hier brennt es]
  building: [haus, wohnung, küche, -zimmer, keller, garage, dach, vorhang, gardine-, sofa, bett,
    herd, backofen]
  gas: [gas, gasgeruch, gasleck, gasleitung, gasherd, gastherme, gasflasche, propan-, butan-]
  smell: [riecht, rieche, riechen, stinkt, -geruch, -leck, undicht, strömt, zischt, tritt aus]
  monoxide: [kohlenmonoxid-, co-melder, co-warner, co-alarm]
  sounding: [piept, piepst, piepen, schlägt an, angeschlagen, schlägt alarm, geht los, losgegangen,
    ausgelöst, heult, abschalten, ausschalten, abkleben, abnehmen]
  symptoms: [schwindlig, schwindelig, schwindel, übel, übelkeit, erbricht, erbrochen, erbrechen,
    durchfall, ausschlag, husten, hustet, krank, entzündet, wunde, verletzt, gebissen, gestochen,
    zecke-, allergie, allergisch, blutdruck, blutzucker, knoten, gehirnerschütterung, geschwollen]
  shock: [stromschlag, elektrischen schlag, gewischt bekommen]
  bleeding: [blutet, blute, blutung-, blut]
  heavily: [stark, starke, heftig, viel blut, hört nicht auf, nicht auf$, spritzt]
  car: [auto, wagen, motor, motorrad, fahrzeug]
  alone: [allein, alleine, unbeaufsichtigt, lassen, gelassen, eingesperrt, eingeschlossen, warten]
  magnets: [magnet-]
  overdose: [überdosis, überdosiert, tödliche dosis]
  too_many: [zu viele, zu viel, ganze packung, ganze schachtel, ganze flasche, handvoll]
  medicine: [medikament-, arznei-, medizin, -tablette, -tabletten, pille, pillen, antibiotik-,
    antidepressiv-, insulin, blutverdünner, marcumar, betablocker, kortison, cortison, metformin,
    melatonin, antihistamin-, zäpfchen, fiebersaft, impfung]
  painkillers: [schmerzmittel-, schmerztablette-, paracetamol, ibuprofen, ibu, diclofenac, voltaren,
    naproxen, novalgin, metamizol, nurofen]
  aspirin: [aspirin, acetylsalicyl-]
  cough_medicine: [hustensaft, hustenstiller, erkältungsmittel, erkältungssaft, medinait,
    grippostad]
  opioids: [opioid-, opiat-, codein, kodein, tramadol, tilidin, morphin, morphium, oxycodon,
    fentanyl]
  sedatives: [schlafmittel-, schlaftablette-, beruhigungsmittel-, benzo-, diazepam, valium, tavor,
    lorazepam, zopiclon, zolpidem]
  bleach: [bleiche, bleichmittel, chlor, chlorreiniger, chlorbleiche, danklorix]
  cleaners: [-reiniger, -reinigern, putzmittel-, reinigungsmittel-, entkalker, waschmittel,
    spülmittel, spülmaschinentab-, desinfektionsmittel]
  acids: [essig-, ammoniak, salmiak-, -säure, zitronensaft, spiritus]
  mixing: [-mischen, -mischt, mische, mixen, zusammen, kombinieren, dämpfe]
  poison: [gift, giftig-, vergift-, lampenöl, terpentin, nagellackentferner, chemikalie-, liquid]
  baits: [rattengift, mäusegift, -köder, schneckenkorn, unkrautvernichter, insektizid, pestizid]
  antifreeze: [frostschutz-, kühlmittel, kühlflüssigkeit, enteiser]
  petrol: [benzin, diesel, spiritus, petroleum]
  mushrooms: [-pilz, -pilze, -pilzen]
  wild: [wild-, wald-, gefunden-, gesammelt-, garten, wiese, rasen, fliegenpilz, knollenblätter-]
  burns: [mich verbrannt, sich verbrannt, hand verbrannt, finger verbrannt, arm verbrannt, verbrüht,
    brandwunde-, brandblase-, eine verbrennung, einer verbrennung, verbrennungen]
  fever: [fieber, fiebert, erhöhte temperatur]
  bath: [badewanne, wanne, baden, dusche, duschen, pool, planschbecken, badesitz, badewasser]
  shaking: [schütteln, geschüttelt, schüttle]
  formula: [flasche, fläschchen, milch, rassel]
  honey: [honig]
  sleep: [schlafen, schläft, schlaf, bett, bettchen]
  bedding: [bauch, bauchlage, auf der seite, rücken, kissen, kopfkissen, decke, nestchen,
    kuscheltier-, sofa, meinem bett, unserem bett, elternbett]
  nuts: [-nuss, -nüsse, mandeln, popcorn, bonbon-, würstchen, lutscher]
  grapes: [-traube, -trauben, rosine, rosinen, sultanine-, korinthe-]
  water: [wasser, verdünnen]
  cows_milk: [kuhmilch, vollmilch, normale milch, ziegenmilch]
  lilies: [-lilie, -lilien]
  fleas: [floh-, flöhe, zecken-, permethrin, spot-on]
  xylitol: [xylit-, birkenzucker, kaugummi-, zuckerfrei-, süßstoff]
  chocolate: [-schokolade, schoko-, kakao, praline-, nutella, kaffee, koffein]
  onions: [-zwiebel, -zwiebeln, knoblauch, lauch, schnittlauch, schalotte-]
  alcohol: [alkohol, bier, wein, rotwein, weißwein, sekt, schnaps, wodka, whisky, rum, likör,
    cocktail-]
  avocado: [avocado-, guacamole, macadamia-]
  plants: [azalee-, rhododendron, oleander, eibe, mistel-, fingerhut, narzisse-, osterglocke-,
    tulpe-, maiglöckchen, palmfarn]
  bones: [-knochen]
  double: [doppelt-, zweimal genommen, zweimal eingenommen, nachholen, zusätzliche]
  someone_elses: [meines mannes, meiner frau, meiner mutter, meines vaters, von meinem mann,
    von meiner frau, von meiner mutter, von meinem freund, von meiner freundin, jemand anderem,
    jemand anderen]
  stopping: [absetzen, abgesetzt, weglassen, nicht mehr nehmen, aufhören]
  barbecue: [grill, grillen, -grill, holzkohle, campingkocher, gaskocher, generator, stromaggregat,
    heizpilz]
  indoors: [drinnen, im haus, in der wohnung, garage, keller, zelt, wohnwagen, wohnzimmer,
    in der küche]
  garage: [garage]
  idling: [laufen lassen, warmlaufen, warm laufen, motor läuft, motor an]
  cooker: [herd, gasherd, backofen, ofen an, herdplatte]
  for_heat: [wohnung heizen, zimmer heizen, küche heizen, herd heizen, backofen heizen, zum heizen,
    als heizung]
  fire: [-feuer, brand, flamme, flammen, glut, kamin, feuerlöscher, feuerwerk, rauch, brennbar,
    explodier-]
  smoke_alarm: [rauchmelder, rauchwarnmelder, feuermelder]
  charging: [laden, aufladen, lädt]
  unwatched: [über nacht, ganze nacht, unbeaufsichtigt, beim schlafen, ich schlafe, wir schlafen,
    ich weg bin, ich weggehe, aus dem haus, niemand zu hause]
  metal: [metall-, alufolie, aluminium-, gabel, löffel, messer, besteck, schere, schraubenzieher]
  microwave: [mikrowelle]
  candles: [-kerze, -kerzen, teelicht-, adventskranz, räucherstäbchen]
  heaters: [heizlüfter, heizstrahler, heizgerät, elektroheizung, ölradiator]
  power_line: [hochspannungsleitung, oberleitung, freileitung, stromleitung liegt,
    stromleitung hängt]
  wet: [nass, nasse-, überflutet, unter wasser, im wasser, ins wasser]
  toaster: [toaster, steckdose]
  faulty: [funkt, funken, knistert, brummt, raucht, geschmolzen, verschmort, durchgescheuert,
    blank-, wird heiß, unter strom, unter spannung, überbrücken, riecht verbrannt]
  kidney_beans: [kidneybohne-, kidney-bohne-, rote bohnen]
  raw: [roh, rohe-, ungekocht-, halbgar-, nicht durch, rosa, waschen]
  chicken: [hähnchen-, hühnchen, hühnerfleisch, geflügel, pute, putenfleisch]
  rice: [reis]
  left_out: [ungekühlt, draußen gestanden, draußen stand, stehen gelassen, stehen lassen,
    zimmertemperatur, nicht im kühlschrank, aufwärmen, nacht draußen]
  perishables: [-fleisch, fisch, garnelen, milch, suppe, essensreste, reste, pizza]
