# Music and radio. Home Assistant's own sentences for "play" are read too.

replies:
  what_to_play: "What would you like to hear?"
  which_station: "Which station?"
  # What is searched for when the answer is "anything".
  any_music: "music"
  any_station: "radio"
  no_player: "I have no player to play that on. Add one to Home Assistant, and expose it to Assist."
  no_search: "None of your players can search for music. One from Music Assistant can, if it is exposed to Assist."

words:
  # With one of these, a question back keeps the time that was said.
  played: [music, radio, station, playlist, song, songs, podcast]
  # After "in the", in lower case, one of these is where to play, though the house lacks it.
  rooms: [kitchen, bedroom, bathroom, lounge, hall, hallway, office, study, nursery, playroom, garage, garden, shed, greenhouse,
    conservatory, basement, cellar, attic, loft, workshop, gym, porch, patio, den, shower, car]
  # Between a title and its artist.
  by: [by]
  # What is played, but not on a player. It may be said with one of `playmates`.
  pastimes: [game, games, video games, trivia, quiz, chess, checkers, draughts, poker, cards, bingo, blackjack, hangman, charades, scrabble, monopoly, dominoes, jeopardy, twenty questions, 20 questions, rock paper scissors, tic tac toe, noughts and crosses, i spy, simon says, truth or dare, would you rather, hide and seek, hide, noughts, tag, catch, fetch, ball, football, soccer, tennis, golf, basketball, baseball, cricket, hockey, minecraft, fortnite, the piano, the guitar, the violin, the drums, dead, dumb, along, pretend, possum, hooky, devil's advocate, the fool, the victim, the field, the lottery, the odds, hard to get, tricks, voicemail, messages, joke, story]
  playmates: [with me, with us, against me, against us, with you, together, with the kids, with the children, with the dog, again, some]
  # What begins with one of these, in lower case, is not played, unless a word shows it to be music.
  no_titles: [a, an, it, with, against, in, inside$, outside$, upstairs$, downstairs$, your, again$, nice$, nicely, fair$, safe$, quietly$, time is, time's, by the rules, by ear, around$, up$, on words, that back]
  # Nor is one of these, which is a step through what plays.
  skips: [next song, next track, next one, previous song, previous track, previous one, play next$, play the next$, play previous$]

# Each key is a list of marks, and each value has the phrases that carry them: `a | (b|c) [d]`.
lexicon:
  # Verbs. `play` takes any title. `hear`, `start` and `put` need a word about music, and `put` its
  # `particle`. One that `tunes` is for a station. After `want`, every word must be known. A `final` verb ends its sentence.
  play: play | play back | shuffle | shuffle play | start playing | (shuffle|find|search for|look up) and play | how about playing | mind playing
  hear: hear | listen | listen to | listening to | (put|stick|throw|pop|whack) on | tune [in] | tune (in to|into|to) | tune the | stream | queue [up] | cue up | blast | spin
  hear tunes: (set|change|switch|turn|put) (the|my) (radio|station|radio station) to | (change|switch) the [radio] station | (change|switch) stations
  start: start | start up | begin | (turn|switch) on | open | launch | load | run | go to | (turn|switch|change) to | fire up | pull up | bring up | find | search for
  put: put | stick | throw | pop | turn | switch | get
  want: >-
    (i|we) (want|need|would like|would love|would rather have|would prefer|fancy|feel like|could use|could do with) | (i am|we are) in the mood for |
    (can|could|may) (i|we) (have|get) | (give|get) (me|us) | let us have | (how|what) about | [it is] time for | hit me with
  particle: "on | going | playing"
  filler: >-
    (i|we) (want|need|wish|would like|would love) to | (i|we) wanna | (can|could|may) (i|we) | let (me|us) | i feel like |
    would you | will you | [it is] time to | why do not you | alexa | siri | google | jarvis | computer | antiphon | assistant | yo | to
  closing: for (me|us) | next | immediately | right away | straight away | if you can | for a (bit|while) | on shuffle | to listen to | and play it
  # What sort of thing it is. A `radio` word stays in a station's name.
  track: song | track | tune | single
  album: album | record
  artist: artist | band | singer
  playlist: playlist | play list | playlists
  podcast: podcast | podcasts
  station: station | radio (station|channel|show|program|programme) | (on|in) [the] (radio|fm) | fm (station|channel)
  radio: radio | fm | am radio | fm radio
  music: music | songs | tracks | tunes | genre | music (file|files|library|player) | background music
  service: "[on|from|with|using|through] (spotify|youtube music|apple music|pandora|deezer|tidal|amazon music|tunein|iheartradio|sirius)"
  genre: >-
    jazz | blues | rock | rock and roll | pop | classical | country | folk | soul | funk | disco | reggae | ska | punk | metal |
    rap | hip hop | r and b | techno | trance | edm | electronica | dubstep | drum and bass | indie | grunge | gospel | opera | salsa |
    swing | bluegrass | ambient | lo fi | k pop | oldies | hits | classics | lullabies | lullaby | carols | nursery rhymes | white noise |
    (rain|ocean|nature) sounds | motown | cover | remix | soundtrack | symphony | audiobook
  # They come before what is wanted, and are not searched for.
  lead: me | us | some | some more | something | anything | any | a (bit|little bit|lot) of | a little | all [of]
  vague: >-
    good | nice | great | random | new | other | different | this | that | these | current | last | recent | latest | newest | program | programme | app | library | collection | usual | selected |
    most | best | top | top rated | last used | same | your | whatever | else | you like | surprise me | i do not (mind|care) | one
  vague favorite: favorite | favourite | favorites | favourites | liked
  by: by | from | of
  called: called | named | titled | that plays | playing
  in: in | on | through | over
  # With one of these, another verb than `play` is not about music.
  prose: i | you | we | he | she | they | so | because | if | when | is | are | was | what | how | why | about | for | timer | alarm | list | lesson | lessons
  # For words that fit nothing else. A question with a word for the `present` asks what plays.
  asks: what | which | who | whose | how | when | where | why | is | are | do | does | did | tell me | name | identify | check | information | info | details
  present: this | that | playing | current | currently | right now | listening to | name | title | called
  remark: i | we | he | she | they | my | that | this | it
  control: >-
    stop | pause | skip | volume | louder | quieter | up | down | off | mute | repeat | loop | replay | resume | previous | change | save | add | delete | remove | rate | like |
    no more | enough | love | hate | lyrics | buy | download | sing

intents:
  HassMediaPause:
    data:
      - sentences:
          - "(no more|[that is|(i|we) have had] enough [of]|(i am|we are) (done|finished) with|(i|we) do not want any more) [the|this|that] (music|songs|tunes|radio) [<media_where>] [[for] (now|today|tonight|one day)] [thanks|thank you]"
  MediaWhat:
    data:
      - sentences:
          - "<media_tell> who (sings|sang|is singing|plays|is playing|performs|does) <media_this> [<media_where>]"
          - "<media_tell> who is (singing|playing) [right now] [<media_where>]"
          - "<media_tell> who is (this [<media_sort>] by|the (artist|singer|band) [(of|on|for) <media_this>])"
          - "<media_tell> (what|which) <media_sort> (is (this|that|it|on|playing)|this is|(am i|are we) (listening to|hearing)) [<media_where>]"
          - "<media_tell> (what|which) (album|artist|band) is <media_this> (from|on|by)"
          - "<media_tell> what (is|was) (this|that|the current) <media_sort> [called]"
          - "<media_tell> what is the <media_sort> (called|name|title|[that is] playing) [<media_where>]"
          - "(what is|tell me) the (name|title) of (this|that|the [current]) <media_sort> [[that is] playing]"
          - "<media_tell> what ((am i|are we) listening to|is on the radio|is [currently] playing [right now] [<media_where>])"
          - "(name|identify) (this|that) <media_sort>"

expansion_rules:
  media_tell: "[tell me|do you know|mind telling me]"
  media_sort: "(song|track|tune|music|piece|album|artist|band|singer|[radio] station)"
  media_this: "((this|that) [<media_sort>|one]|the [current] <media_sort> [[that is] playing])"
  media_where: "in [the] {area}"
