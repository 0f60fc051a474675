# Free wording about the house. The English file explains the marks.

verb_last: true

lexicon:
  verb: (doe|zet) maar | doe | doen | zet | zetten | maak | maken | schakel | schakelen | draai | draaien | stel | instellen | verander | veranderen | gooi | knip
  verb send: stuur | sturen
  verb do=turn_on: aanzetten | aandoen | inschakelen | activeer | activeren
  verb do=turn_off: uitzetten | uitdoen | uitschakelen | deactiveer | doof
  verb weak do=start: start | starten
  verb weak do=stop: stop | stoppen
  verb weak do=open: open | openen | opendoen | openzetten
  verb weak do=close: sluit | sluiten | dichtdoen
  do=close: dicht
  do=lock: op slot
  verb do=lock: vergrendel | vergrendelen
  verb weak do=unlock: ontgrendel | ontgrendelen
  do=unlock: van het slot
  verb do=pause: pauzeer | pauzeren | [op] pauze
  verb do=resume: hervat | hervatten | speel verder
  verb do=mute: demp | dempen
  weak do=next: volgende | volgend
  weak do=previous: vorige | vorig
  weak do=dock: "[terug] naar (huis|het dock|de basis|het laadstation)"
  verb weak do=clean: stofzuig | stofzuigen
  undo: ongedaan

  on in: aan
  "off": uit
  up: omhoog | hoger | naar boven
  down: omlaag | lager | naar beneden
  more: meer | verder | nog meer
  more share=0.5: nog (iets|wat|een beetje|een stukje)
  less: minder | niet zo veel | te veel
  verb up: verhoog | verhogen
  verb down: verlaag | verlagen
  up of=brightness: feller | helderder | lichter
  down of=brightness: donkerder | minder fel | niet zo fel
  verb down of=brightness: dim | dimmen
  up of=volume: harder | luider
  down of=volume: zachter | stiller | minder hard | niet zo hard
  up of=speed: sneller
  down of=speed: langzamer
  up of=temperature: warmer
  down of=temperature: kouder | koeler
  of=brightness measure=brightness: helderheid
  of=volume measure=volume: volume
  of=volume: geluid
  of=speed measure=speed: snelheid
  of=temperature measure=temperature: temperatuur

  share=0.5: "[een] [klein] beetje | iets | ietsje | wat | een (tikje|tikkeltje|stukje)"
  share=1: een (stand|standje|stap)
  share=2: veel | een stuk | flink
  level=100: vol | voluit | maximaal | maximum | [de] hoogste stand
  level=50: half | halverwege | de helft
  level=1: minimaal | minimum | [de] laagste stand
  fully: helemaal | volledig
  number=1: een
  number=0.5: een halve
  number=2: een paar
  percent: procent
  degrees: (graad|graden|graadje) [celsius]
  kelvin: kelvin
  to: naar | tot
  to in: op
  by: met
  from in: van

  media: muziek | nummer | liedje
  in: in | bij | voor | naast
  the: de | mijn | onze | ons
  the it: het | dat | dit
  the it them: die | deze
  the them: beide | allebei
  a: een
  all: alle | alles | allemaal | elke | elk | iedere
  it: hem | haar | daar
  them: ze
  other: andere
  rest them: rest | overige
  rest all: al het andere
  also: ook | hetzelfde | eveneens
  onward: nu
  again: weer | opnieuw | nog een keer | terug

  join: en | dan | en dan | daarna | en daarna
  join except: maar
  break: dus
  correct: nee | ik (bedoel|bedoelde) | of nee | of liever
  correct filler: sorry | wacht
  falter: eh | ehm | uh
  except: behalve | met uitzondering van | uitgezonderd | (maar|alleen) niet
  except not: niet
  keep: laat | blijft | blijven
  filler: even | eens | toch | nog | snel | meteen | bedankt | dank je [wel] | oké | ja | hé | hoi | nou | goed | voor (mij|me) | er | eigenlijk | al | alleen | hebben | kleur | stand
  please: alsjeblieft | alstublieft | graag
  wish: (kun|kan|wil|zou) je | kunnen we | mag | mogen | moet | moeten | willen | kunnen
  wish want: ik wil | (we|wij) willen | geef me

  subject is it: het is | dat is | het wordt
  subject is: ik ben | (we|wij) zijn | ik heb het
  subject: ik | we | wij | hij | je | want | omdat
  is: is | zijn | staat | staan | zit
  modal: zal | ga | gaat | heeft | heb
  chat: (ga|gaan) (naar bed|slapen) | moe | welterusten | goedemorgen | slaapt
  later: later | straks | vandaag | vanavond | morgen | gisteren | uur | minuut | minuten | s (nachts|avonds)
  block: als | indien | wanneer | zodra | nadat | voordat | of | altijd | zegt | zei | gezegd | heet | herinner | onthoud | notitie | timer | wekker | waarom | hoe | waar | wie
  lacks=brightness: "[te|zo|erg] donker"
  excess=brightness: (te|zo|erg) fel
  lacks=temperature measure=temperature: "[te|zo|erg] (koud|fris)"
  excess=temperature measure=temperature: (te|zo) (warm|heet)
  lacks=volume: te zacht
  excess=volume: (te|zo) (hard|luid)

  asks: heb ik | hebben we | (weet je|kijk|controleer) of
  asks which: welke | welk | wat (is|staat)
  asks how_many: hoeveel
  asks measure=temperature: hoe (warm|koud) | hoeveel graden
  asks measure=humidity: hoe vochtig
  asks measure=brightness: hoe fel
  asks measure=volume: hoe hard
  measure=humidity: luchtvochtigheid
  measure=battery: batterij | accu
  any: ergens
  status: status
  state=on: aan | aangelaten
  state=off: uit | uitgezet | uitgedaan
  state=open: open
  state=closed: dicht | gesloten
  state=locked: op slot | vergrendeld
  state=unlocked: van het slot | ontgrendeld
  asks state=on: brandt | branden
