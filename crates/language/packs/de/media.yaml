replies:
  what_to_play: "Was möchtest du hören?"
  which_station: "Welchen Sender?"
  any_music: "Musik"
  any_station: "Radio"
  no_player: "Ich habe keinen Player, auf dem ich das abspielen kann. Füge in Home Assistant einen hinzu und gib ihn für Assist frei."
  no_search: "Keiner deiner Player kann nach Musik suchen. Einer von Music Assistant kann es, wenn er für Assist freigegeben ist."

# Every noun has a capital, so one does not show that "Musik" is part of a title.
capitalises_nouns: true

words:
  played: [musik, radio, sender, playlist, lied]
  by: [von]
  pastimes: [ein spiel, spiel, spiele, quiz, ein quiz, schach, karten, verstecken, fangen, fußball, tennis, klavier, gitarre, tot, den dummen, eine rolle]
  playmates: [mit mir, mit uns, gegen mich, zusammen]
  no_titles: [nicht, mit, gegen, im, in, ein, eine, einen, draußen$, drinnen$, oben$, unten$, leise$, schön$, fair$, ist, dein-, dich, es$, weiter$]
  skips: [nächste- lied, nächste- titel, nächste- song, vorherige- lied, vorherige- titel]

lexicon:
  play: spiel | spiele
  play final: abspielen
  hear final: hören | anhören | spielen | auflegen
  start final: anmachen | einschalten | starten | anschalten
  start: starte | öffne
  put: mach | mache | schalt | schalte | leg | lege | stell | stelle
  want: (ich|wir) (möchte|möchten|will|wollen|würde gern|würde gerne|hätte gern|hätte gerne) | lass uns | wie wäre es mit | ich habe lust auf
  particle: an | ein | auf | ab
  closing: ab
  track: lied | song | titel | stück
  album: album | platte
  artist: künstler | band
  playlist: playlist | wiedergabeliste
  podcast: podcast
  station: sender | radiosender | im radio
  radio: radio | fm
  music: musik | lieder | songs | lieblingsmusik | lieblingslied
  service: "[auf|von|über] (spotify|youtube music|apple music|deezer|tidal|amazon music|tunein)"
  genre: jazz | blues | rock | pop | soul | funk | disco | reggae | punk | metal | rap | hip hop | techno | country | folk | gospel | salsa | swing | indie | klassik | schlager | oper | kinderlieder | weihnachtslieder | weihnachtsmusik | rockmusik | popmusik | hits
  the: der | die | das | den | dem | ein | eine | einen | mein | meine | meinen | meiner
  lead: mir | uns | etwas | was | irgendwas | irgendetwas | ein bisschen | ein wenig | ein paar | mal | bitte | doch | gern | gerne
  vague: gute | schöne | andere | neue | egal | schönes
  by: von
  called: namens
  in: in | im | auf | am | über
  prose: ich | du | wir | weil | wenn | ist | was ist | wie | warum | timer | wecker | liste

intents:
  HassMediaPause:
    data:
      - sentences: ["(keine musik mehr|genug musik|schluss mit der musik)"]
  MediaWhat:
    data:
      - sentences:
          - "wer singt (das|da|dieses lied|das lied|diesen song) [gerade]"
          - "von wem ist (das|dieses|dieser|der) (lied|song|stück|titel)"
          - "wie heißt (das|dieses|dieser|der) (lied|song|stück|titel|sender)"
          - "(was|welches lied|welcher song|welcher sender|welche musik) (läuft|spielt) [da] [gerade] [(im|in der|in dem) {area}]"
          - "(was ist das für ein (lied|song)|was (höre ich|hören wir) [da] gerade)"
