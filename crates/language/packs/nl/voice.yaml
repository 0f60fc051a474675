replies:
  volume_set: "Mijn volume staat nu op {{ level }} van de {{ most }}."
  volume_is: "Mijn volume staat op {{ level }} van de {{ most }}."
  loudest: "Harder kan ik niet."
  quietest: "Zachter kan ik niet."
  no_such_level: "Mijn volume gaat van 1 tot {{ most }}."
  how_loud: "Harder, zachter, of op welke stand?"
  muted: "Ik ben {{ length }} stil, of tot je ‘geluid aan’ zegt. Wekkers gaan gewoon af."
  unmuted: "Mijn geluid staat aan, op {{ level }} van de {{ most }}."
  only_text: "Dit apparaat krijgt nu alleen tekst van mij, dus je hoort geen verschil."
  too_many_devices: "Ik kan het geluid van hoogstens {{ most }} apparaten onthouden."
  how: "Hoe moet ik klinken? Ik kan lager, hoger, langzamer of sneller praten."
  changed: "Mijn stem is nu {{ changes | listed }}."
  imitated: "Echt zo klinken kan ik niet, maar mijn stem is nu {{ changes | listed }}."
  deeper: "lager"
  higher: "hoger"
  slower: "langzamer"
  faster: "sneller"
  male: "die van een man"
  female: "die van een vrouw"
  british: "Brits"
  american: "Amerikaans"
  another: "die van iemand anders"
  no_likeness: "Zo kan ik niet klinken, en ik heb geen stem met die naam bewaard. Ik kan lager, hoger, langzamer of sneller praten."
  no_speaker: "Zo'n spreker heb ik niet."
  no_pace: "Deze stem kan niet van tempo veranderen."
  no_further: "Verder gaat mijn stem niet in die richting."
  styled: "Ik heb mijn spraakdienst deze beschrijving gegeven: {{ description }}. Dit maakt hij ervan."
  designed: "Deze stem heeft mijn spraakdienst ontworpen voor: {{ description }}."
  provider_failed: "Mijn spraakdienst kon dat niet, dus mijn stem blijft hetzelfde."
  usual: "Dit is mijn normale stem."
  in_use: "Dit is de stem {{ name }}."
  which_name: "Hoe zal ik hem noemen?"
  kept: "Ik heb deze stem bewaard als {{ name }}."
  nothing_to_keep: "Dit is mijn normale stem, die is er altijd. Verander hem eerst, dan kan ik de nieuwe bewaren."
  too_many_kept: "Ik kan hoogstens {{ most }} stemmen bewaren. Verwijder er eerst een."
  deleted: "Ik heb de stem {{ name }} verwijderd."
  not_kept: "Ik heb geen stem met de naam {{ name }} bewaard."
  none_kept: "Ik heb geen stemmen bewaard. Zeg ‘gebruik een lagere stem’ en dan ‘bewaar deze stem’."
  all_kept: "{% if is_partial %}Ik heb {{ count }} stemmen bewaard. De nieuwste zijn{% else %}Bewaard heb ik{% endif %} {{ names | listed }}."
  to_turn: "mijn volume veranderen"
  to_mute: "mezelf dempen"
  to_change: "mijn stem veranderen"
  to_design: "mijn spraakdienst een stem laten ontwerpen voor ‘{{ description }}’, wat geld kan kosten"
  to_keep: "deze stem bewaren als {{ name }}"
  to_replace: "de stem met de naam {{ name }} vervangen"
  to_delete: "de stem {{ name }} verwijderen"
  to_list: "mijn stemmen opnoemen"

words:
  calling: [ben je er, hoor je me, hoor je mij, geef antwoord, zeg iets, hallo, help]
  usual: [normaal, normale, gewoon, gewone, eigen, oude$, standaard, weer, je]
  figurative: [innerlijke]
  naming: [noem hem, noem haar, noem het, als]

volume:
  volume: volume | geluid
  volume own: (je|jouw) (volume|geluid|stem)
  own: praat | spreek | praten | spreken | jezelf
  own louder: ik (hoor|versta) je (niet|nauwelijks|slecht) | je (praat|bent) te zacht
  own quieter: je (praat|bent) te (hard|luid) | schreeuw niet [zo]
  louder: harder | luider
  quieter: zachter | stiller | niet zo (hard|luid)
  up: omhoog | hoger | verhoog | verhogen
  down: omlaag | lager | verlaag | verlagen
  more: meer | nog meer
  mute: demp | dempen | mute | op stil
  hush own: wees stil
  unmute: geluid [weer] aan | dempen (opheffen|uit) | unmute
  unmute own: je mag weer (praten|spreken)
  "off": uit
  most: maximaal | maximale | maximum | vol
  least: minimaal | minimale | minimum
  usual: normaal | normale
  lot: veel | een stuk
  percent: procent | percent
  to: op | naar
  it: hem
  turn: zet
  adjust: verander | veranderen
  speaker: speaker | luidspreker
  asks: wat is | hoe hoog (is|staat)
  filler: zetten | doe | het | de | met | wat | iets | [een] beetje | stand | nog | weer | maar | eens

traits:
  deeper: laag | lage | lager | lagere | diep | diepe | dieper | diepere | zware | zwaardere
  higher: hoog | hoge | hoger | hogere | piepende
  slower: langzaam | langzame | langzamer | langzamere | trager | tragere | niet zo snel | te snel
  faster: snel | snelle | sneller | snellere | vlugger | te langzaam
  male: man | mannen | mannelijke | mannenstem
  female: vrouw | vrouwen | vrouwelijke | vrouwenstem
  another: andere | nieuwe
  little: iets | wat | [een] beetje
  lot: veel | heel | erg
  filler: een | stem | nog | met | maar
  character deeper slower: chagrijnige | norse | knorrige | oude | wijze | droevige | vermoeide | serieuze | enge | piraat | zeeman | kapitein | tovenaar | opa | sinterklaas | kerstman
  character deeper slower lot: reus | monster | draak | beer | trol
  character deeper: schorre | donkere | warme | robot
  character slower: rustig | rustige | rustiger | kalme | ontspannen | oma | spook
  character higher faster: vrolijk | vrolijke | blije | grappige | jonge | opgewonden
  character higher faster lot: muis | eekhoorn | fee | kabouter
  character higher lot: kind | baby | heks

intents:
  VoiceChange:
    data:
      - sentences:
          - "(praat|spreek|klink) [eens] (als|zoals) {text:voice}"
          - "(als|zoals) {text:voice} (praten|spreken|klinken)"
          - "(gebruik|neem|ga terug naar|wissel naar) [weer] [een|de|je] {text:voice} stem"
          - "(gebruik|neem|wissel naar) de stem [van] {text:voice}"
          - "(praat|spreek) [weer] met [een|de|je] {text:voice} stem"
          - "maak je stem {text:voice}"
          - "verander (je|van) stem"
      - sentences: ["(praat|spreek|je praat) {text:voice}", "{text:voice} (praten|spreken)"]
        slots: {only_traits: true}
  VoiceUsual:
    data:
      - sentences: ["(herstel|reset) je stem", "zet je stem terug", "(stop|hou op) met zo [te] praten", "terug naar je (normale|gewone|eigen) stem"]
  VoiceKeep:
    data:
      - sentences:
          - "(bewaar|onthoud|houd|hou) deze stem [[en] (als|noem hem|noem haar|onder de naam) {text:voice}]"
          - "sla deze stem op [als {text:voice}]"
          - "noem deze stem {text:voice}"
  VoiceList:
    data:
      - sentences: ["welke stemmen (heb je [bewaard|opgeslagen]|zijn er|ken je)", "noem je stemmen [op]"]
  VoiceDelete:
    data:
      - sentences: ["(verwijder|wis|vergeet) de (stem {text:voice}|{text:voice} stem)"]
