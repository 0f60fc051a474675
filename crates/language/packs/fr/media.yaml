replies:
  what_to_play: "Que veux-tu écouter ?"
  which_station: "Quelle station ?"
  any_music: "musique"
  any_station: "radio"
  no_player: "Je n'ai aucun lecteur pour jouer ça. Ajoutes-en un dans Home Assistant, et expose-le à Assist."
  no_search: "Aucun de tes lecteurs ne sait chercher de la musique. Un lecteur de Music Assistant le sait, s'il est exposé à Assist."

words:
  played: [musique, radio, station, playlist, chanson]
  by: [de, par]
  pastimes: [un jeu, à un jeu, quiz, un quiz, aux échecs, aux cartes, à cache-cache, au foot, au tennis, du piano, de la guitare, le jeu, la comédie, franc jeu]
  playmates: [avec moi, avec nous, contre moi, ensemble]
  no_titles: [pas, avec, contre, dans, à, au, aux, dehors$, dedans$, ton, ta, tes, toi, moi$, gentiment$]
  skips: [chanson suivante, morceau suivant, titre suivant, chanson précédente, morceau précédent, titre précédent]
  # The verb for playing is also that for putting a thing somewhere.
  putting: [mets le, mets la, mets les, mets l, mets un, mets une, lance le, lance la, lance un, lance une, moi le, moi la]

lexicon:
  play: joue | jouer | jouez
  hear: écouter | écoute | entendre | mets | mettre | mettez | passe | passer | diffuse
  start: lance | lancer | allume | allumer | démarre | ouvre
  want: je (veux|voudrais) | j aimerais | j ai envie (de|d) | on peut | si on
  track: chanson | morceau | titre
  album: album | disque
  artist: artiste | groupe
  playlist: playlist | liste de lecture
  podcast: podcast
  station: station | station de radio | à la radio
  radio: radio | fm
  music: musique | chansons | morceaux | titres
  service: "[sur] (spotify|youtube music|apple music|deezer|tidal|amazon music|tunein)"
  genre: jazz | blues | rock | pop | soul | funk | disco | reggae | punk | metal | rap | hip hop | techno | country | folk | gospel | salsa | swing | indie | classique | opéra | variété | comptines | berceuse | tubes | film | série | épisode | vidéo
  the: le | la | les | l | un | une | ma | mon | mes
  lead: moi | nous | du | de la | de l | des | un peu (de|d) | quelque chose | n importe quoi
  vague: bonne | belle | autre | préférée | préféré | peu importe
  by: de | d | par | des | du
  called: intitulée | intitulé
  in: dans | sur | au | à
  prose: je | tu | nous | parce que | si | quand | est | pourquoi | comment | minuteur | alarme | réveil | liste | son | volume

intents:
  HassMediaPause:
    data:
      - sentences: ["(assez de musique|ça suffit la musique)"]
  MediaWhat:
    data:
      - sentences:
          - "(qui chante|c'est qui qui chante) [ça|cette chanson]"
          - "de qui est (cette chanson|ce morceau)"
          - "(c'est quoi|quelle est|quel est|comment s'appelle) (cette (chanson|musique|station)|ce (morceau|titre))"
          - "(qu'est-ce qui|quelle (chanson|musique)) (joue|passe) [en ce moment] [dans (le|la|l') {area}]"
          - "qu'est-ce qu'on écoute"
