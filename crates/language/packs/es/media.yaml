replies:
  what_to_play: "¿Qué quieres escuchar?"
  which_station: "¿Qué emisora?"
  any_music: "música"
  any_station: "radio"
  no_player: "No tengo ningún reproductor para eso. Añade uno en Home Assistant y exponlo a Assist."
  no_search: "Ninguno de tus reproductores puede buscar música. Uno de Music Assistant sí puede, si está expuesto a Assist."

words:
  played: [música, radio, emisora, playlist, canción]
  by: [de, por]
  pastimes: [un juego, a un juego, ajedrez, al ajedrez, trivial, al escondite, a las cartas, al fútbol, el piano, la guitarra, madera, la puerta]
  playmates: [conmigo, con nosotros, juntos]
  no_titles: [con, conmigo, en, fuera$, afuera$, tu, tus, atención, agua a]
  skips: [siguiente canción, canción siguiente, canción anterior, siguiente tema, tema anterior]
  # The verb for playing is also that for putting a thing somewhere.
  putting: [pon el, pon la, pon los, pon las, pon un, pon una]

lexicon:
  play: reproduce | reproducir | reproduzca
  hear: escuchar | oír | pon | ponme | ponnos | poner | ponga | toca | sintoniza | sintonizar
  start: enciende | encender | prende | abre | inicia
  want: quiero | queremos | quisiera | me (gustaría|apetece) | vamos a
  track: canción | tema
  album: álbum | disco
  artist: artista | grupo
  playlist: playlist | lista de reproducción
  podcast: podcast
  station: emisora | emisora de radio | estación de radio | en la radio
  radio: radio | fm
  music: música | canciones | temas
  service: "[en] (spotify|youtube music|apple music|deezer|tidal|amazon music|tunein)"
  genre: jazz | blues | rock | pop | soul | funk | reggae | punk | metal | rap | hip hop | techno | country | folk | gospel | salsa | swing | indie | clásica | ópera | flamenco | reguetón | cumbia | bachata | villancicos | éxitos | película | serie | episodio | vídeo
  the: el | la | los | las | un | una | mi | mis
  lead: me | algo [de] | un poco de | cualquier cosa | lo que sea
  vague: buena | otra | favorita | favorito | preferida | da igual
  by: de | del | por
  called: llamada | titulada
  in: en | por
  prose: yo | tú | porque | si | cuando | es | qué | cómo | temporizador | alarma | lista | volumen | sonido

intents:
  HassMediaPause:
    data:
      - sentences: ["(no más música|basta de música)"]
  MediaWhat:
    data:
      - sentences:
          - "quién canta [esto|esta canción]"
          - "de quién es (esta canción|este tema)"
          - "(cómo se llama|cuál es) (esta (canción|emisora)|este tema)"
          - "qué [canción|música|emisora] (suena|está sonando|se está reproduciendo) [en [el|la] {area}]"
          - "qué (canción es [esta]|(estoy|estamos) escuchando)"
