replies:
  what_to_play: "Wat wil je horen?"
  which_station: "Welke zender?"
  any_music: "muziek"
  any_station: "radio"
  no_player: "Ik heb geen speler om dat op af te spelen. Voeg er een toe in Home Assistant en stel hem beschikbaar aan Assist."
  no_search: "Geen van je spelers kan muziek zoeken. Een speler van Music Assistant kan dat wel, als hij beschikbaar is voor Assist."

words:
  played: [muziek, radio, zender, afspeellijst, liedje]
  by: [van, door]
  pastimes: [een spel, een spelletje, quiz, een quiz, schaak, kaart, verstoppertje, tikkertje, voetbal, piano, gitaar, vals, een rol]
  playmates: [met mij, met me, met ons, tegen mij, samen]
  no_titles: [niet, met, tegen, in, een, buiten$, binnen$, boven$, je, jouw, het$, verder$]
  skips: [volgende nummer, volgend nummer, volgende liedje, vorige nummer, vorig nummer, vorige liedje]

lexicon:
  play: speel
  play final: afspelen
  hear: luister naar | stem af op
  hear final: horen | luisteren | spelen | draaien | opzetten
  start final: aanzetten | starten
  start: start | open | draai
  put: zet | doe
  want: ik wil | we willen | ik heb zin in | mag ik | laten we
  particle: aan | op | af
  closing: af
  track: nummer | liedje | lied
  album: album | plaat
  artist: artiest | band
  playlist: afspeellijst | playlist
  podcast: podcast
  station: zender | radiozender | radiostation | op de radio
  radio: radio | fm
  music: muziek | muziekje | liedjes | nummers | lievelingsmuziek
  service: "[op|via] (spotify|youtube music|apple music|deezer|tidal|amazon music|tunein)"
  genre: jazz | blues | rock | pop | soul | funk | disco | reggae | punk | metal | rap | hip hop | techno | country | folk | gospel | salsa | swing | indie | klassiek | opera | kinderliedjes | kerstmuziek | kerstliedjes | popmuziek | rockmuziek | hits
  the: de | het | een | mijn
  lead: me | ons | wat | iets | een beetje | eens | even | maar | naar | graag
  vague: leuke | goede | mooie | andere | favoriete | maakt niet uit | leuks
  by: van | door
  called: genaamd
  in: in | op | via
  prose: ik | jij | wij | omdat | als | wanneer | is | hoe | waarom | timer | wekker | lijst

intents:
  HassMediaPause:
    data:
      - sentences: ["(geen muziek meer|genoeg muziek)"]
  MediaWhat:
    data:
      - sentences:
          - "wie zingt (dit|dat|er) [nummer|liedje]"
          - "van wie is dit (nummer|liedje)"
          - "(hoe heet dit (nummer|liedje)|(welk (nummer|liedje)|welke zender) is dit)"
          - "(wat|welk nummer|welke muziek) (speelt|draait) er [nu] [in [de|het] {area}]"
          - "waar (luister ik|luisteren we) naar"
