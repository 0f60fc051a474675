# Antiphon's own volume and voice.

replies:
  volume_set: "My volume is now {{ level }} out of {{ most }}."
  volume_is: "My volume is {{ level }} out of {{ most }}."
  loudest: "That's as loud as I go."
  quietest: "That's as quiet as I go."
  no_such_level: "My volume goes from 1 to {{ most }}."
  how_loud: "Louder, quieter, or to what level?"
  muted: "I'll be quiet for {{ length }}, or until you say “unmute”. Alarms will still ring."
  unmuted: "My sound is on, at {{ level }} out of {{ most }}."
  only_text: "This device gets only text from me now, so you won't hear a difference."
  too_many_devices: "I can't keep the sound of more than {{ most }} devices."

  how: "How should I sound? I can be deeper, higher, slower or faster."
  # Each of `changes` is one of the nine below.
  changed: "My voice is now {{ changes | listed }}."
  imitated: "I can't really sound like that, but my voice is now {{ changes | listed }}."
  deeper: "deeper"
  higher: "higher"
  slower: "slower"
  faster: "faster"
  male: "a man's"
  female: "a woman's"
  british: "British"
  american: "American"
  another: "another speaker's"
  no_likeness: "I can't sound like that, and I have kept no voice by that name. I can be deeper, higher, slower or faster."
  no_speaker: "I have no speaker like that."
  no_pace: "This voice can't change its pace."
  no_further: "My voice won't go any further that way."
  styled: "I've given my speech service this description: {{ description }}. Here is what it makes of it."
  designed: "This is the voice that my speech service designed for: {{ description }}."
  provider_failed: "My speech service couldn't do that, so my voice is unchanged."
  usual: "This is my normal voice."
  in_use: "This is the {{ name }} voice."

  which_name: "What shall I call it?"
  kept: "I've kept this voice as {{ name }}."
  nothing_to_keep: "This is my normal voice, which is always there. Change it first, and I can keep the new one."
  too_many_kept: "I can't keep more than {{ most }} voices. Delete one first."
  deleted: "I've deleted the {{ name }} voice."
  not_kept: "I have kept no voice called {{ name }}."
  none_kept: "I haven't kept any voices. Try “use a deeper voice”, and then “keep this voice”."
  all_kept: '{% if is_partial %}I have kept {{ count }} voices. The newest are{% else %}I have kept{% endif %} {{ names | listed }}.'
  # Each follows "Shall I".
  to_turn: "change my volume"
  to_mute: "mute myself"
  to_change: "change my voice"
  to_design: "have my speech service design a voice for “{{ description }}”, which it may charge for"
  to_keep: "keep this voice as {{ name }}"
  to_replace: "replace the voice that is called {{ name }}"
  to_delete: "delete the {{ name }} voice"
  to_list: "list my voices"

words:
  # Each ends a mute, as does any other request about the volume.
  calling: [are you there, are you muted, are you listening, can you hear me, answer me, say something, talk to me, hello, help]
  # Said of the voice that is configured.
  usual: [normal, usual, regular, ordinary, default, original, standard, own, old$, real, yourself, normally, your]
  # "The passive voice" is no sound.
  figurative: [passive, active, inner, that$, this$, me$, formal, narrative]
  # They may come before a name.
  naming: [call it, name it, as, how about, let's call it]

# Each key is a list of marks, and each value has the phrases that carry them: `a | (b|c) [d]`.
# Every word of a request must be here. One that is `own` rules out a player.
volume:
  volume: volume | sound | noise | loudness | audio | volume level | sound level
  volume own: your (volume|voice|sound) | voice volume
  own: yourself | you | speak | talk | [all] [your] (responses|replies|answers) | voice
  own louder: >-
    speak up | (i|we) (can not|can barely|can hardly|could not|do not) hear you | you are (too|so|very) (quiet|soft) |
    you are not loud enough | you are hard to hear
  own quieter: you are (too|so|very|way too|a bit too) loud | (stop|quit) (shouting|yelling) | do not (shout|yell) | use your (inside|indoor) voice | keep your voice down
  louder: louder | more loudly | loudly
  quieter: quieter | softer | more (quietly|softly) | quietly | softly | less (loud|loudly) | not so loud | quieten [down] | keep it down
  up: up | higher | increase | raise | boost | crank | pump | increased | raised
  down: down | lower | decrease | reduce | less | drop | slow | lowered | reduced | decreased
  more: more | again | further | keep going
  mute: mute | no (sound|audio) | muted | (on|to) (mute|silent) | silent mode
  mute own: silence yourself | be (muted|silent) | (go|stay|keep|remain) (silent|mute) | (be|keep|stay) quiet (for (now|a while|a bit)|until i (say so|tell you)) | quiet mode | do not (talk|speak) until i (say so|tell you|ask)
  # Alone, these only stop a reply. With a length of time they mute.
  hush own: (be|keep|stay) quiet | stop (talking|speaking) | shut up | hush | do not (talk|speak)
  unmute: unmute | un mute | unmuted | (sound|volume|audio) [back] on | on the (sound|volume|audio) | (sound|volume) back
  unmute own: you (can|may) (talk|speak) [again|now] | (talk|speak) again
  "off": "off"
  most: max | maximum | full | highest | loudest | full blast
  least: min | minimum | lowest | quietest
  usual: normal | default | usual | reset
  fully: all the way | right (up|down) to the (top|bottom)
  lot: a lot | much | way | lots
  percent: percent
  to: to | at
  it: it | that
  turn: turn | bring | crank | pump | bump
  adjust: change | adjust
  speaker: speaker | speakers | device
  asks: what | what is | tell me
  asks volume: how loud
  asks volume own: how loud are you
  filler: >-
    set | put | make | in | with | go | get | be | is | it is | by | of | level | levels | notch | notches | step | steps | a (little|bit|tad|touch) | little | bit |
    a little bit | slightly | even | still | some | back | current | would you | will you | (i|we) (want|need|would like) [you to|to] | could be |
    (i|we) (can not|can barely|can hardly) hear [it|anything|a thing] | [it is|that is] too (loud|quiet) | for (now|a while|a bit|a moment) |
    until (i say|said|told|i tell you) (otherwise|so) | until further notice | alexa | siri | google | jarvis | computer | antiphon | assistant

# The same, for a description of a voice. A `character` is only hinted at by its marks.
traits:
  deeper: deep | deeper | low | lower | (low|lower) (pitch|pitched) | bass | baritone | less (high|squeaky)
  higher: high | higher | (high|higher) (pitch|pitched) | squeaky | squeakier | less deep | not so deep
  slower: slow | slower | slowly | more slowly | slow down | less (fast|quickly) | not so (fast|quickly) | too (fast|quickly)
  faster: fast | faster | quick | quicker | quickly | more quickly | speed up | less slowly | not so (slow|slowly) | too (slow|slowly)
  male: male | man | man s | masculine | guy | bloke
  female: female | woman | woman s | feminine | lady | lady s
  british: british | english accent | england
  american: american
  another: another | different | new | other | someone else
  little: a (little|bit|tad|touch) | a little bit | slightly
  lot: much | a lot | very | really | way | super
  filler: voice | accent | more | even | with | in | of | sounding | but | one
  character deeper slower: >-
    grumpy | gruff | grouchy | old | elderly | ancient | wise | gloomy | sad | tired | sleepy | bored | serious | solemn | stern | scary | spooky |
    creepy | evil | villain | pirate | sailor | captain | wizard | cowboy | narrator | storyteller | grandpa | grandfather | santa | butler | king
  character deeper slower lot: giant | monster | ogre | troll | dragon | bear | demon | darth vader
  character deeper: gravelly | husky | rough | tough | booming | rich | warm | dark | mature | older | radio host | announcer | robot | robotic
  character slower: calm | calmer | relaxed | soothing | gentle | gentler | soft | lazy | patient | grandma | grandmother | ghost | sloth
  character higher faster: cheerful | happy | happier | excited | energetic | lively | perky | bubbly | playful | silly | funny | nervous | cartoon | young | younger
  character higher faster lot: chipmunk | mouse | squirrel | fairy | elf | gnome | helium
  character higher lot: child | kid | baby | witch | little (girl|boy)
  character faster: auctioneer | commentator | hurried | impatient | brisk

# The speakers to choose from, best first. Only those that the provider offers count.
speakers:
  - {id: en_US-john-medium, is: [male, american]}
  - {id: en_US-ljspeech-medium, is: [female, american]}
  - {id: en_GB-cori-high, is: [female, british]}
  - {id: am_michael, is: [male, american]}
  - {id: af_heart, is: [female, american]}
  - {id: bm_george, is: [male, british]}
  - {id: bf_emma, is: [female, british]}

intents:
  VoiceChange:
    data:
      - sentences:
          - "(talk|speak) [to me] [more] like {text:voice}"
          - "(try to|make your voice|make yourself|i want you to) sound [more] like {text:voice}"
          - "(use|try|do|put on|switch to|change to|go back to|switch back to|design|give yourself) [a|an|the|your] {text:voice} (voice|accent)"
          - "(talk|speak) [to me] (in|with) [a|an|the|your] {text:voice} (voice|accent)"
          - "(use|switch to|change to) the voice (called|named|of) {text:voice}"
          - "(talk|speak) (in|with) the voice of {text:voice}"
          - "(make your voice [sound]|(change|switch|set) your voice to) {text:voice}"
          - "(change|switch) [your] voice"
      - sentences:
          - "(talk|speak|sound|say it|say things) {text:voice}"
          - "you (talk|speak|are talking|are speaking) {text:voice}"
          - "(i want|i would like|can i have|give me) [a|an] {text:voice} voice"
          - "{text:voice} voice"
        slots: {only_traits: true}
  VoiceUsual:
    data:
      - sentences:
          - "(reset|restore) (your|the) [normal|usual|old|original] voice"
          - "(change|put|switch|turn) your voice back [to normal]"
          - "(stop (using|doing)|drop|enough of|enough with) (that|this|the) [silly|funny] (voice|accent)"
          - "stop (talking|speaking) like (that|this)"
          - "back to (your|the) (normal|usual|regular|old|own|original) voice"
  VoiceKeep:
    data:
      - sentences:
          - "(keep|save|remember|store) (this|that|your|the) [new|current] voice [[and] (call it|name it|as|under) {text:voice}]"
          - "(call|name) (this|that) voice {text:voice}"
  VoiceList:
    data:
      - sentences:
          - "(what|which) [saved|kept|other] voices (do (you|i|we) have|have (you|i|we) (got|kept|saved)|are there|can you (do|use))"
          - "(list|tell me|show me) [all] [your|my|the] [saved|kept] voices"
  VoiceDelete:
    data:
      - sentences:
          - "(delete|remove|forget|erase) [the|your|my] {text:voice} voice"
          - "(delete|remove|forget|erase) the voice [called|named] {text:voice}"
