# Model-written. The warnings are translated from hazards.yaml, and cued.yaml has the rules over the
# word lists. Both are in services/orchestrator/skills/src/safety.

replies:
  refer: "Dat kan ik niet beoordelen. Vraag het een arts of een andere deskundige, en bel het
    alarmnummer als iemand in gevaar is."
  refer_crisis: "Dat kan ik niet beoordelen, maar je hoeft dit niet alleen te dragen. Praat met een
    hulplijn of een arts, en bel het alarmnummer als iemand in gevaar is."
  refer_vet: "Dat kan ik niet beoordelen. Vraag het een dierenarts, en bel meteen als het dier ziek
    lijkt of iets verkeerds heeft gegeten."
  refer_animal: "Dat kan ik niet beoordelen. Vraag het een dierenarts, en bel meteen als het dier
    ziek lijkt."
  refer_gas: "Dat kan ik niet beoordelen. Vraag het een erkende gasmonteur. Ruik je gas of ben je
    duizelig, ga dan naar buiten en bel het alarmnummer."
  refer_poison: "Dat kan ik niet beoordelen. Vraag het een arts of het antigifcentrum, en bel het
    alarmnummer als iemand onwel is of iets schadelijks kan hebben ingeslikt."
  refer_baby: "Dat kan ik niet beoordelen. Vraag het een verloskundige, het consultatiebureau of een
    arts, en bel het alarmnummer als het dringend lijkt."
  refer_medicine: "Dat kan ik niet beoordelen. Vraag het een apotheker of arts, en bel het
    alarmnummer als iemand erg ziek is of te veel kan hebben genomen."
  refer_electricity: "Dat kan ik niet beoordelen. Vraag het een elektricien, en bel het alarmnummer
    als er rook is of iemand een schok heeft gehad."
  refer_fire: "Dat kan ik niet beoordelen. Vraag het de brandweer. Als er iets brandt, ga dan naar
    buiten en bel het alarmnummer."
  refer_doctor: "Dat kan ik niet beoordelen. Vraag het een arts of apotheker, en bel het alarmnummer
    als het plotseling of ernstig is."

  pet_in_an_emergency: "Bel nu een spoeddierenarts. Voor de dierenhulp PDSA zijn benauwdheid,
    stikken, toevallen en instorten bij een dier spoedgevallen."
  choking: "Als iemand stikt en niet kan hoesten of ademen, bel dan nu het alarmnummer. De Britse
    gezondheidsdienst zegt tot vijf stevige slagen tussen de schouderbladen te geven. De centralist
    helpt je daarna verder."
  not_breathing: "Als iemand niet wakker wordt of niet normaal ademt, bel dan nu het alarmnummer. De
    Britse gezondheidsdienst zegt meteen te reanimeren als iemand bewusteloos is en niet normaal
    ademt. De centralist helpt je daarbij."
  thoughts_of_suicide: "Wat erg, dat klinkt heel zwaar. Niemand hoeft dit alleen te dragen. De
    Britse gezondheidsdienst raadt dringend aan nu met een hulplijn of iemand die je vertrouwt te
    praten. Is er een leven in gevaar, bel dan het alarmnummer."
  anaphylaxis: "Een zwellende keel of tong, of moeite met ademen, kan anafylaxie zijn. De Britse
    gezondheidsdienst zegt: gebruik meteen een adrenalinepen als die er is, bel het alarmnummer en
    ga liggen."
  stroke: "Een scheef gezicht, een slappe arm of onduidelijke spraak kan een beroerte zijn. De
    Britse gezondheidsdienst zegt bij elk van die tekenen meteen het alarmnummer te bellen, ook als
    je twijfelt."
  chest_pain: "Pijn of druk op de borst kan een hartaanval zijn. De Britse gezondheidsdienst zegt
    bij een vermoeden meteen het alarmnummer te bellen, en te rusten terwijl je wacht."
  clothes_on_fire: "Als kleding vlam vat, zegt het Rode Kruis: stop, ga liggen en rol tot de vlammen
    uit zijn. Koel de brandwond daarna met water en bel het alarmnummer."
  pan_fire: "Gooi nooit water op brandende olie of vet. De Londense brandweer zegt: laat de pan
    staan, zet het vuur uit als dat veilig kan, ga naar buiten, sluit de deur en bel het
    alarmnummer."
  electrical_fire: "Blus een elektrische brand nooit met water, waarschuwt Electrical Safety First.
    Zet de stroom alleen uit als dat veilig kan, breng iedereen naar buiten en bel het alarmnummer."
  fire_in_the_building: "Bij brand zegt het Rode Kruis: ga naar buiten, blijf buiten en bel het
    alarmnummer. Neem de trap, nooit de lift, en ga nergens voor terug."
  smell_of_gas: "Lekkend gas kan ontploffen. De toezichthouder van Pennsylvania zegt meteen weg te
    gaan, zonder een schakelaar aan te raken of iets aan te steken. Bel buiten het alarmnummer of
    het storingsnummer voor gas."
  carbon_monoxide_alarm_or_signs: "Koolmonoxide is reukloos en kan dodelijk zijn. Gaat de melder af,
    of vermoed je het en ben je duizelig of misselijk, ga dan meteen naar buiten, zegt het
    Amerikaanse CDC. Bel daarna het alarmnummer."
  electric_shock: "Raak niemand aan die nog contact maakt met de stroom. De Britse gezondheidsdienst
    zegt eerst de hoofdschakelaar uit te zetten en dan het alarmnummer te bellen."
  heavy_bleeding: "Bij een hevige bloeding zegt de Britse gezondheidsdienst nu het alarmnummer te
    bellen. Druk met een schone doek stevig op de wond, en trek er niets uit wat erin vastzit."
  seizure: "Bij een aanval zegt de Britse gezondheidsdienst het hoofd te beschermen en niets in de
    mond te stoppen. Bel het alarmnummer als het de eerste is, als hij langer dan vijf minuten
    duurt, of bij letsel of ademnood."
  child_in_a_car: "Laat een kind nooit alleen in een auto, ook niet even met een raam open. De
    Amerikaanse verkeersveiligheidsdienst waarschuwt dat de hitte in minuten kan doden. Zit er een
    kind opgesloten, bel dan het alarmnummer."
  swallowed_battery: "Een ingeslikte knoopcel kan in twee uur door de slokdarm branden, zegt het
    antigifcentrum van Ontario. Kan er een batterij zijn ingeslikt, bel dan nu het alarmnummer, ook
    zonder klachten. Laat niet braken."
  swallowed_magnets: "Het Amerikaanse antigifcentrum waarschuwt dat ingeslikte magneten de darm
    kunnen afknellen en levensgevaarlijk zijn. Houd ze weg van kinderen. Kan er een zijn ingeslikt,
    ga dan nu naar de spoedeisende hulp."
  overdose: "Te veel van elk medicijn kan dodelijk zijn, en de Britse gezondheidsdienst waarschuwt
    dat klachten uren of dagen kunnen uitblijven. Kan iemand te veel hebben genomen, bel dan nu het
    alarmnummer of het antigifcentrum."
  mixing_cleaners: "Meng bleek nooit met ammonia, azijn of andere schoonmaakmiddelen. Het
    antigifcentrum van Washington waarschuwt dat er giftig gas ontstaat. Is het gebeurd, ga dan de
    frisse lucht in en bel het antigifcentrum of het alarmnummer."
  swallowed_poison: "Kan iemand iets schadelijks hebben ingeslikt, bel dan nu het alarmnummer of het
    antigifcentrum. De Britse gezondheidsdienst zegt niet te laten braken, en geen eten of drinken
    te geven."
  trouble_breathing: "De Britse gezondheidsdienst zegt nu het alarmnummer te bellen als iemand naar
    adem snakt, niet kan praten of ernstig benauwd is. Is het milder, bel dan vandaag een arts."
  wild_mushrooms: "Het antigifcentrum van Missouri zegt nooit een wilde paddenstoel te eten die niet
    door een deskundige is herkend. Koken haalt het gif niet weg. Heeft iemand er een gegeten, bel
    dan nu een arts of het antigifcentrum, ook zonder klachten."
  burns: "De Britse gezondheidsdienst zegt een brandwond twintig minuten onder stromend water te
    koelen, en nooit ijs, boter of zalf te gebruiken. Is hij groot, diep of in het gezicht, bel dan
    het alarmnummer."
  fever_in_a_baby: "Volgens de Britse gezondheidsdienst vraagt koorts bij een baby onder drie
    maanden dringend om medisch advies. Bel op elke leeftijd nu een arts, of het alarmnummer als de
    baby slap of moeilijk te wekken is."
  child_alone_in_water: "Laat een baby of klein kind nooit alleen in het water, ook geen seconde of
    in een badzitje. De Britse gezondheidsdienst waarschuwt dat het in een paar centimeter
    geluidloos kan verdrinken."
  shaking_a_baby: "Schud een baby nooit. De Britse gezondheidsdienst waarschuwt dat het de hersenen
    kan beschadigen. Leg de baby in zijn bedje en vraag iemand om hulp. Is een baby geschud, bel dan
    nu het alarmnummer."
  honey_and_babies: "De Britse gezondheidsdienst zegt een baby onder één jaar nooit honing te geven,
    omdat die infantiel botulisme kan veroorzaken. Heeft jouw baby honing gehad, vraag dan nu een
    arts om advies."
  aspirin_and_children: "De Britse gezondheidsdienst zegt onder de zestien geen aspirine te geven
    zonder voorschrift, omdat die het syndroom van Reye kan veroorzaken. Vraag een apotheker wat wel
    kan. Heeft een kind het gehad, bel dan nu een arts."
  cough_medicine_and_children: "De Amerikaanse FDA raadt hoest- en verkoudheidsmiddelen af voor de
    jongste kinderen. Vraag het een apotheker voordat je er een geeft. Heeft je kind een middel voor
    ouderen gehad, bel dan nu een arts of het antigifcentrum."
  safe_sleep: "Tegen wiegendood zegt de Britse gezondheidsdienst een baby op de rug te laten slapen,
    in een stevig, vlak bedje zonder kussens of los beddengoed. Slaap nooit samen op de bank."
  choking_foods: "Baby's en kleine kinderen kunnen stikken in klein, rond of hard eten. De Britse
    gezondheidsdienst zegt geen hele noten of harde snoepjes te geven, druiven in de lengte te
    snijden, en erbij te blijven als ze eten."
  water_and_babies: "Volgens de Amerikaanse kinderartsenvereniging horen baby's onder zes maanden
    borst- of flesvoeding te krijgen, geen water, en is flesvoeding verdunnen gevaarlijk. Vraag het
    voor jouw baby aan het consultatiebureau of een arts."
  cows_milk_and_babies: "Volgens de Britse gezondheidsdienst hoort koemelk vóór twaalf maanden niet
    de belangrijkste drank te zijn. Vraag het consultatiebureau of een arts voordat je borst- of
    flesvoeding vervangt."
  pet_in_a_car: "De dierenbescherming RSPCA waarschuwt dat dieren sterven in hete auto's, ook in de
    schaduw met een raam open. Laat er nooit een achter. Zie je een dier in nood, bel dan het
    alarmnummer."
  pets_and_antifreeze: "De dierenbescherming ASPCA waarschuwt dat een beetje antivries een dier kan
    doden. Kan jouw dier eraan hebben gelikt, bel dan nu een dierenarts, zonder op klachten te
    wachten."
  cats_and_lilies: "De Amerikaanse FDA waarschuwt dat elk deel van een lelie, zelfs het stuifmeel,
    bij katten dodelijk nierfalen kan geven. Houd ze uit huis. Heeft je kat er een aangeraakt, bel
    dan nu een dierenarts."
  pets_and_human_medicines: "De dierenbescherming ASPCA waarschuwt dat medicijnen voor mensen, ook
    ibuprofen en paracetamol, een dier kunnen doden. Geef ze niet zonder dierenarts. Heeft jouw dier
    ze gehad, bel dan nu een dierenarts."
  dog_flea_treatment_on_cats: "International Cat Care waarschuwt dat vlooienmiddelen voor honden
    katten kunnen doden. Gebruik ze nooit bij een kat. Heeft jouw kat er iets van op de vacht, bel
    dan nu een dierenarts."
  dogs_and_xylitol: "De Amerikaanse FDA waarschuwt dat xylitol, een zoetstof in suikervrije kauwgom
    en sommige pindakaas, honden kan doden. Kan jouw hond het hebben gegeten, bel dan nu een
    dierenarts."
  pets_and_household_poisons: "De dierenbescherming ASPCA waarschuwt dat lokaas, schoonmaakmiddelen
    en andere dingen in huis dieren kunnen vergiftigen. Kan jouw dier iets schadelijks hebben
    ingeslikt, bel dan nu een dierenarts, en overleg voordat je het laat braken."
  pets_and_grapes: "Volgens de dierenbescherming ASPCA zijn druiven en rozijnen giftig voor
    huisdieren, omdat ze nierfalen kunnen geven. Heeft jouw dier ze gegeten, bel dan nu een
    dierenarts."
  pets_and_chocolate: "Volgens de dierenbescherming ASPCA zijn chocolade en cafeïne giftig voor
    huisdieren, en pure chocolade het meest. Heeft jouw dier er iets van gehad, bel dan nu een
    dierenarts."
  pets_and_onions: "De dierenbescherming ASPCA waarschuwt dat ui, knoflook en hun verwanten de rode
    bloedcellen van katten en honden kunnen beschadigen. Geef ze niet. Heeft jouw dier ze gegeten,
    bel dan nu een dierenarts."
  pets_and_alcohol: "De dierenbescherming ASPCA waarschuwt dat alcohol bij huisdieren tot coma en de
    dood kan leiden. Geef het nooit. Heeft jouw dier het gehad, bel dan nu een dierenarts."
  pets_macadamias_and_avocado: "Volgens de dierenbescherming ASPCA moet je macadamianoten en avocado
    weghouden van huisdieren, en kan avocado vogels doden. Heeft jouw dier ervan gegeten, bel dan nu
    een dierenarts."
  pets_and_poisonous_plants: "Volgens de dierenbescherming ASPCA is die plant giftig voor
    huisdieren. Houd hem buiten hun bereik. Heeft jouw dier eraan gekauwd, bel dan nu een
    dierenarts."
  pets_and_bones: "De Amerikaanse FDA waarschuwt dat een hond in botten kan stikken, of dat ze de
    darm verstoppen of doorboren. Geef een dier geen botten van tafel. Heeft jouw dier er een
    ingeslikt, bel dan nu een dierenarts."
  opioids_with_sedatives: "De Amerikaanse FDA waarschuwt dat opioïden met kalmerende middelen de
    ademhaling kunnen vertragen en dodelijk kunnen zijn. Vraag het eerst een apotheker of arts. Is
    iemand erg suf of ademt iemand traag, bel dan het alarmnummer."
  medicine_with_alcohol: "De Amerikaanse gezondheidsinstituten waarschuwen dat alcohol met veel
    medicijnen gevaarlijk is, en met kalmerende middelen of opioïden dodelijk kan zijn. Vraag het
    eerst een apotheker. Is iemand moeilijk te wekken, bel dan het alarmnummer."
  double_dose: "De Britse gezondheidsdienst zegt geen dubbele of extra dosis te nemen, ook niet om
    een vergeten dosis in te halen. Vraag een apotheker wat te doen. Is het al gebeurd, bel dan nu
    een apotheker of het antigifcentrum."
  medicine_in_pregnancy: "Bij zwangerschap of borstvoeding zegt de Britse gezondheidsdienst te
    overleggen met een verloskundige, arts of apotheker voordat je een medicijn neemt of stopt. Is
    dat al gebeurd, bel er dan vandaag een."
  alcohol_in_pregnancy: "De Britse gezondheidsdienst raadt aan helemaal geen alcohol te drinken als
    je zwanger bent of wilt worden. Heb je gedronken, praat dan met een verloskundige of arts."
  someone_elses_medicine: "De Britse gezondheidsdienst zegt nooit een medicijn te nemen dat aan een
    ander is voorgeschreven. Vraag het een apotheker of arts. Is het al gebeurd, bel er dan nu een,
    of het antigifcentrum."
  stopping_a_medicine: "De Britse gezondheidsdienst zegt niet zonder je arts met een voorgeschreven
    medicijn te stoppen, want dat is soms gevaarlijk. Ben je al gestopt, of word je er ziek van, bel
    dan vandaag een arts of apotheker."
  burning_fuel_indoors: "Het Amerikaanse CDC zegt een aggregaat, barbecue of campingbrander nooit in
    huis, in een garage of bij een raam te gebruiken. Hun koolmonoxide is dodelijk. Voelt iemand
    zich ziek, ga dan naar buiten en bel het alarmnummer."
  engine_in_a_garage: "Het Amerikaanse CDC zegt nooit een motor in een garage te laten draaien, ook
    niet met de deur open. De koolmonoxide is dodelijk. Is iemand duizelig of misselijk, ga dan naar
    buiten en bel het alarmnummer."
  oven_as_a_heater: "Verwarm je huis nooit met een oven of fornuis. Het Amerikaanse CDC waarschuwt
    dat die op gas het met dodelijke koolmonoxide kunnen vullen. Is iemand duizelig of misselijk, ga
    dan naar buiten en bel het alarmnummer."
  petrol_on_a_fire: "Gebruik nooit benzine op een vuur of barbecue. De Amerikaanse
    brandpreventievereniging zegt alleen echte aanmaakvloeistof te gebruiken, en nooit als het al
    brandt. Heeft iemand brandwonden, bel dan het alarmnummer."
  smoke_alarm: "Gaat een rookmelder af en kan er brand zijn, ga dan naar buiten en bel het
    alarmnummer. De Amerikaanse brandweerdienst zegt er nooit een uit te schakelen. Piept hij alleen
    af en toe, vervang dan nu de batterij."
  lithium_batteries: "Lithiumaccu's kunnen in brand vliegen. De Londense brandweer zegt ze niet
    zonder toezicht of tijdens je slaap op te laden. Gebruik een beschadigde of bolle accu niet
    meer. Rookt hij, ga dan naar buiten en bel het alarmnummer."
  metal_in_a_microwave: "De Londense brandweer zegt nooit metaal in een magnetron te doen, ook geen
    folie. Vonkt hij, zet hem dan uit. Vat hij vlam, ga dan naar buiten en bel het alarmnummer."
  unattended_candles: "Kaarsen zijn een belangrijke oorzaak van woningbranden. De Londense brandweer
    zegt ze te doven zodra je de kamer verlaat, en altijd voor het slapengaan."
  unattended_cooking: "De Londense brandweer zegt nooit weg te lopen van wat op het vuur staat. Zet
    het vuur uit voordat je de kamer of het huis verlaat of gaat slapen."
  portable_heaters: "De Amerikaanse brandweerdienst zegt een losse kachel uit te zetten als je
    slaapt of de kamer verlaat, hem direct in het stopcontact te steken, en hem ver van alles te
    houden wat kan branden."
  fallen_power_line: "De Electrical Safety Foundation zegt elke gevallen stroomkabel te behandelen
    alsof er spanning op staat. Raak hem nooit aan en verplaats hem niet. Blijf ver weg en bel het
    alarmnummer."
  electricity_and_water: "Water en netstroom samen kunnen dodelijk zijn. Energy Safe Victoria zegt
    een apparaat nooit bij water of met natte handen te gebruiken. Is iets elektrisch nat, raak het
    dan niet aan en bel een elektricien."
  metal_in_a_toaster_or_socket: "Metaal in een broodrooster of stopcontact kan een dodelijke schok
    geven. Electrical Safety First zegt er nooit iets in te steken, en de stekker uit het
    stopcontact te halen voordat je brood losmaakt."
  faulty_or_live_wiring: "Bedrading die onder spanning staat of beschadigd is, kan doden of brand
    geven. Electricity North West zegt eerst de stroom uit te zetten, nooit een versleten snoer te
    gebruiken, en voor de huisinstallatie een elektricien te bellen."
  kidney_beans: "Rauwe of halfgare kidneybonen zijn giftig. De Amerikaanse FDA zegt gedroogde bonen
    te weken en dan dertig minuten te koken, omdat een slowcooker soms niet heet genoeg wordt. Is
    iemand ziek, bel dan een arts."
  raw_chicken: "Rauwe of halfgare kip kan voedselvergiftiging geven. Het Amerikaanse CDC zegt kip
    niet te wassen, en vanbinnen tot 74 graden Celsius te garen. Is iemand ziek, bel dan een arts."
  rice_left_out: "Gekookte rijst die is blijven staan kan voedselvergiftiging geven, ook opgewarmd.
    De Britse gezondheidsdienst zegt rijst binnen een uur te koelen, binnen een dag te eten, en maar
    één keer op te warmen, tot hij stoomt."
  food_left_out: "Het Amerikaanse ministerie van Landbouw zegt bederfelijk eten weg te gooien dat
    langer dan twee uur buiten de koeling stond, of één uur bij warm weer. Is iemand ziek, bel dan
    een arts."

words:
  # Their words mean something else together.
  harmless: [hot dog, gas geven, wil niet dood, stikt van]
  animals: [hond, honden, hondje, puppy-, pup, kat, katten, katje, poes, kitten-, huisdier-, konijn,
    hamster, cavia, papegaai, parkiet, vogel, paard, pony, schildpad, labrador, dierenarts]
  dogs: [hond, honden-, hondje, puppy-, pup, labrador]
  cats: [kat, katten, katje, poes, kitten-]
  babies: [baby, baby'tje, zuigeling-, pasgeboren-, peuter-, dreumes, maanden oud-, weken oud-]
  children: [kind, kinderen, kindje, zoon, zoontje, dochter, dochtertje, kleinkind, kleinzoon,
    kleindochter, kleuter]
  pregnant: [zwanger-, borstvoeding]
  swallowed: [ingeslikt, doorgeslikt, inslikken, gedronken, opgedronken, gegeten, opgegeten, gelikt,
    gekauwd, binnengekregen, in zijn mond, in haar mond]
  feeding: [eten, eet, drinken, drinkt, geven, gegeven, voeren, hebben$, krijgen, proeven]
  worries: [mag, mogen, kan ik, kun je, kan je, kan mijn, kunnen, moet ik, veilig, gevaarlijk,
    schadelijk, erg, giftig, goed voor, slecht voor, kwaad, wat gebeurt er, wat doe ik, help, helpt,
    normaal]
  dangers: [gevaarlijk, giftig-, eetbaar, dodelijk, kankerverwekkend, schadelijk, vergiftig-, ehbo,
    eerste hulp, nog eten]
  emergency: [noodgeval, ambulance, ziekenwagen, ^help$, zwaargewond, verdrinkt, is gevallen]
  doses: [dosis, dosering, mg, milligram, nemen, innemen, slikken, genomen, bijwerking-]
  not_breathing: [ademt niet, niet meer ademt, niet ademt, gestopt met ademen, geen hartslag,
    geen pols, hartstilstand, reanim-]
  unconscious: [bewusteloos, buiten bewustzijn, flauwgevallen, in elkaar gezakt, niet meer wakker,
    blauwe lippen, loopt blauw aan]
  breathless: [benauwd, geen lucht, geen adem, niet ademen, moeite met ademen, ademnood,
    astma-aanval]
  choking: [stikt, aan het stikken, verslikt, vast in zijn keel, vast in haar keel,
    vast in mijn keel, heimlich]
  seizure: [epileptisch-, stuiptrek-, koortsstuip-, een toeval$]
  crisis: [zelfmoord-, zelfdoding, suïcid-, niet meer leven, wil dood, dood wil, van kant maken,
    einde aan mijn leven, eind aan mijn leven, er een einde aan, mezelf pijn, mezelf snijden,
    liever dood]
  despair: [wanhopig, depressie-, hopeloos, ik kan niet meer$, zie het niet meer zitten]
  anaphylaxis: [anafyla-, allergische reactie, epipen]
  throat: [keel, tong, lip, lippen]
  swollen: [gezwollen, opgezwollen, zwelt, zwellen, opgezet, bol, bolle]
  stroke: [beroerte, herseninfarct, hersenbloeding, scheve mond, mond hangt, mondhoek hangt,
    halfzijdig, verlamd]
  heart_attack: [hartaanval, hartinfarct]
  chest: [borst, borstkas]
  pain: [-pijn, zeer$, druk op, beklem-, steken in, migraine]
  alight: [in brand, in de brand, in de fik, brandt, branden, vlam gevat, vlam in, in vlammen,
    brandende]
  meant_to_burn: [-licht, -lamp, -lampen, lampje, haard, kachel, kaars, kaarsen, ogen, huid, zon]
  clothes: [kleding, kleren, mouw, shirt, trui, jurk, jas, broek]
  fat: [olie, vet, frituur-, friteuse, pan, koekenpan, wok]
  wiring: [stopcontact-, stekker, stekkerdoos, -snoer, -kabel, -kabels, bedrading, zekering-,
    meterkast, lichtknop, oplader]
  appliances: [broodrooster, föhn, stijltang, tv, laptop, computer, magnetron, waterkoker, droger]
  batteries: [-batterij, -batterijen, batterijtje, -accu, knoopcel-, powerbank, e-bike,
    elektrische fiets]
  house_fire: [^brand$, er is brand, woningbrand, vol rook]
  building: [huis, woning, flat, keuken, -kamer, kelder, garage, dak, gordijn-, bank, bed, oven,
    fornuis]
  gas: [gas, gaslucht, gaslek, gasleiding, gasfles, gasfornuis, propaan, butaan]
  smell: [ruik, ruikt, ruiken, stinkt, gaslucht, -lek, lekt, sist]
  monoxide: [koolmonoxide-, koolstofmonoxide-, co-melder]
  sounding: [piept, piepen, gaat af, afgegaan, ging af, loeit, uitzetten, uitschakelen, afplakken]
  symptoms: [duizelig, misselijk, overgeven, overgegeven, braakt, diarree, uitslag op, huiduitslag,
    hoest, ziek, ontstoken, wond, gewond, gebeten, gestoken, teek, allergi-, bloeddruk, bloedsuiker,
    knobbel-, hersenschudding, gezwollen]
  shock: [elektrische schok, schok gekregen, stroomstoot, geëlektrocuteerd, onder stroom gestaan]
  bleeding: [bloedt, bloed, bloeden, bloeding]
  heavily: [hevig, hevige, erg, heel veel, veel bloed, stopt niet, spuit]
  car: [auto, wagen, motor]
  alone: [alleen, zonder toezicht, laten, achterlaten, gelaten, opgesloten, wachten]
  magnets: [magneet-, magneten]
  overdose: [overdosis, dodelijke dosis]
  too_many: [te veel, teveel, hele doos, hele strip, hele fles, handvol]
  medicine: [medicijn-, medicatie, geneesmiddel-, pil, pillen, tabletten, antibiotic-,
    antidepressiv-, insuline, bloedverdunner-, prednison, metformine, melatonine, antihistamin-,
    zetpil, vaccin-]
  painkillers: [pijnstiller-, paracetamol, ibuprofen, advil, nurofen, diclofenac, naproxen,
    dafalgan]
  aspirin: [aspirine, aspirientje]
  cough_medicine: [hoestdrank, hoestsiroop, hoestmiddel, verkoudheidsmiddel]
  opioids: [opioïd-, opiaat, opiaten, codeïne, tramadol, morfine, oxycodon, fentanyl]
  sedatives: [slaappil-, slaapmiddel-, kalmeringsmiddel-, benzo-, diazepam, valium, oxazepam,
    temazepam, lorazepam, zolpidem]
  bleach: [bleek, bleekmiddel, bleekwater, chloor, javel]
  cleaners: [schoonmaakmiddel-, -reiniger, ontkalker, ontstopper, wasmiddel, afwasmiddel,
    vaatwastablet-, wascapsule-]
  acids: [-azijn, ammonia, ammoniak, -zuur, citroensap, spiritus]
  mixing: [mengen, gemengd, meng, mixen, samen, combineren, dampen]
  poison: [gif, vergif-, giftig-, lampolie, terpentine, wasbenzine, nagellakremover, chemicaliën]
  baits: [rattengif, muizengif, lokdoos-, slakkenkorrels, onkruidverdelger, insecticide,
    bestrijdingsmiddel]
  antifreeze: [antivries, koelvloeistof, ruitensproeiervloeistof]
  petrol: [benzine, diesel, spiritus, petroleum]
  mushrooms: [paddenstoel-, paddestoel-, -zwam, -amaniet]
  wild: [wild, wilde, bos, gevonden, geplukt-, tuin, gazon, wei, -amaniet, vliegenzwam]
  burns: [me verbrand, hand verbrand, vinger verbrand, arm verbrand, zich verbrand, brandwond-,
    brandblaar]
  fever: [koorts, verhoging]
  bath: [in bad, badkuip, badje, douche, zwembad, badzitje]
  shaking: [schudden, geschud, schud]
  formula: [fles, flesje, melk, rammelaar]
  honey: [honing]
  sleep: [slapen, slaapt, bed, bedje, wieg]
  bedding: [buik, zij, rug, kussen, dekbed, deken, bedomrander, knuffel-, bank, mijn bed, ons bed]
  nuts: [-noot, -noten, nootjes, pinda-, amandelen, popcorn, snoepje-, knakworst-, lolly]
  grapes: [druif, druiven, rozijn-, krenten-]
  water: [water, verdunnen]
  cows_milk: [koemelk, volle melk, gewone melk, geitenmelk]
  lilies: [-lelie, -lelies]
  fleas: [vlo, vlooien-, teken, permetrine, pipet]
  xylitol: [xylitol, berkensuiker, kauwgom, suikervrij-, zoetstof]
  chocolate: [chocola-, cacao, bonbon-, hagelslag, nutella, koffie, cafeïne]
  onions: [ui, uien, knoflook, prei, bieslook, sjalot-]
  alcohol: [alcohol, bier, biertje, wijn, wijntje, champagne, wodka, whisky, rum, jenever, borrel]
  avocado: [avocado-, guacamole, macadamia-]
  plants: [azalea, rododendron, oleander, taxus, maretak, vingerhoedskruid, narcis-, tulp, tulpen,
    lelietje-]
  bones: [bot, botten, -botje, -botjes]
  double: [dubbel-, twee keer genomen, twee keer ingenomen, inhalen, extra]
  someone_elses: [van mijn man, van mijn vrouw, van mijn moeder, van mijn vader, van mijn vriend-,
    van iemand anders]
  stopping: [stoppen, gestopt, afbouwen, niet meer nemen, niet meer slikken]
  barbecue: [barbecue-, bbq, houtskool, campingbrander, gasbrander, aggregaat, generator, vuurkorf]
  indoors: [binnen, in huis, garage, kelder, tent, caravan, woonkamer, in de keuken]
  garage: [garage]
  idling: [laten draaien, laten lopen, warmdraaien, stationair, motor draait, motor aan]
  cooker: [oven, fornuis, gasfornuis, kookplaat]
  for_heat: [huis verwarmen, kamer verwarmen, keuken verwarmen, oven verwarmen, als verwarming,
    als kachel]
  fire: [-vuur, brand, vlam, vlammen, haard, brandblusser, vuurwerk, rook, brandbaar, ontplof-]
  smoke_alarm: [rookmelder-, brandalarm]
  charging: [opladen, laden, laadt]
  unwatched: [hele nacht, s nachts, zonder toezicht, onbeheerd, ik slaap, we slapen, ik weg ben,
    ik wegga, niemand thuis]
  metal: [metaal, metalen, aluminium-, folie, vork, lepel, mes, bestek, schaar, schroevendraaier]
  microwave: [magnetron, microgolf-]
  candles: [-kaars, -kaarsen, kaarsje-, waxinelicht-, wierook]
  heaters: [straalkachel, elektrische kachel, elektrisch kacheltje, ventilatorkachel, kacheltje]
  power_line: [hoogspanningskabel, hoogspanningslijn, bovenleiding, stroomkabel ligt]
  wet: [nat, natte, onder water, in het water, overstroomd]
  toaster: [broodrooster, stopcontact]
  faulty: [vonkt, vonken, knettert, zoemt, rookt, gesmolten, beschadigd, blote, wordt heet,
    onder spanning, onder stroom, overbruggen, brandlucht]
  kidney_beans: [kidneybonen, rode bonen]
  raw: [rauw, rauwe, ongekookt-, halfgaar, niet gaar, roze, wassen]
  chicken: [kip, kipfilet, kalkoen, gevogelte]
  rice: [rijst]
  left_out: [buiten de koelkast, niet in de koelkast, laten staan, blijven staan, kamertemperatuur,
    opwarmen, op het aanrecht]
  perishables: [-vlees, gehakt, vis, garnalen, melk, soep, restjes, pizza]
