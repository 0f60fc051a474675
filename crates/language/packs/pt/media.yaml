replies:
  what_to_play: "O que vamos ouvir?"
  which_station: "Qual estação?"
  any_music: "música"
  any_station: "rádio"
  no_player: "Não tenho nenhum leitor para tocar isso. É preciso adicionar um ao Home Assistant e expô-lo ao Assist."
  no_search: "Nenhum dos leitores consegue procurar música. Um do Music Assistant consegue, se estiver exposto ao Assist."

words:
  played: [música, rádio, estação, playlist, canção]
  by: [de, do, da, dos, por]
  pastimes: [um jogo, xadrez, cartas, futebol, às escondidas, piano, guitarra, violão, a campainha]
  playmates: [comigo, connosco, conosco, juntos]
  no_titles: [com, comigo, lá fora$, teu, tua, teus, tuas, a andar]
  skips: [próxima música, música seguinte, música anterior, próxima faixa, faixa seguinte, faixa anterior]

lexicon:
  play: toca | toque | tocar | reproduz | reproduza | reproduzir
  hear: ouvir | escutar | põe | ponha | pôr | coloca | coloque | colocar | bota | sintoniza | sintonize
  start: liga | ligue | ligar | abre | abra | inicia
  want: "[eu] (quero|queria|gostava de|gostaria de) | queremos | vamos | apetece me"
  closing: a tocar | para tocar
  track: canção | faixa
  album: álbum | disco
  artist: artista | banda
  playlist: playlist | lista de reprodução
  podcast: podcast
  station: estação | estação de rádio | emissora | na rádio | no rádio
  radio: rádio | fm
  music: música | músicas | canções
  service: "[no] (spotify|youtube music|apple music|deezer|tidal|amazon music|tunein)"
  genre: jazz | blues | rock | pop | soul | funk | reggae | punk | metal | rap | hip hop | techno | country | folk | gospel | salsa | swing | indie | clássica | ópera | fado | samba | bossa nova | sertanejo | pagode | mpb | êxitos | filme | série | episódio
  the: o | a | os | as | um | uma | minha | meu | minhas
  lead: me | nos | algo [de] | alguma [coisa] | um pouco de | qualquer coisa
  vague: boa | outra | favorita | preferida | tanto faz
  by: de | do | da | dos | das | por
  called: chamada
  in: em | no | na
  prose: eu | tu | porque | se | quando | como | temporizador | alarme | lista | volume | som

intents:
  HassMediaPause:
    data:
      - sentences: ["(chega de música|basta de música)"]
  MediaWhat:
    data:
      - sentences:
          - "quem (canta|está a cantar|está cantando) [isto|isso|(esta|essa) (música|canção)]"
          - "de quem é (esta|essa) (música|canção)"
          - "(como se chama|qual é [o nome (desta|dessa)]) [esta|essa] (música|canção)"
          - "(o que|que (música|canção)) [é que] está (a tocar|tocando) [(no|na) {area}]"
          - "que (música|canção) é (esta|essa)"
