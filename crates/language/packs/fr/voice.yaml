replies:
  volume_set: "Mon volume est maintenant à {{ level }} sur {{ most }}."
  volume_is: "Mon volume est à {{ level }} sur {{ most }}."
  loudest: "Je ne peux pas parler plus fort."
  quietest: "Je ne peux pas parler moins fort."
  no_such_level: "Mon volume va de 1 à {{ most }}."
  how_loud: "Plus fort, moins fort, ou à quel niveau ?"
  muted: "Je me tais pendant {{ length }}, ou jusqu'à ce que tu dises « remets le son ». Les alarmes sonneront quand même."
  unmuted: "Mon son est activé, à {{ level }} sur {{ most }}."
  only_text: "Cet appareil ne reçoit que du texte de ma part, tu n'entendras donc pas de différence."
  too_many_devices: "Je ne peux pas retenir le son de plus de {{ most }} appareils."
  how: "Quelle voix veux-tu ? Je peux la rendre plus grave, plus aiguë, plus lente ou plus rapide."
  changed: "Ma voix est maintenant {{ changes | listed }}."
  imitated: "Je ne peux pas vraiment imiter ça, mais ma voix est maintenant {{ changes | listed }}."
  deeper: "plus grave"
  higher: "plus aiguë"
  slower: "plus lente"
  faster: "plus rapide"
  male: "masculine"
  female: "féminine"
  british: "britannique"
  american: "américaine"
  another: "celle de quelqu'un d'autre"
  no_likeness: "Je ne peux pas imiter ça, et je n'ai gardé aucune voix de ce nom. Je peux parler plus grave, plus aigu, plus lentement ou plus vite."
  no_speaker: "Je n'ai pas de voix de ce genre."
  no_pace: "Cette voix ne peut pas changer de rythme."
  no_further: "Ma voix ne peut pas aller plus loin dans ce sens."
  styled: "J'ai donné cette description à mon service vocal : {{ description }}. Voici ce qu'il en fait."
  designed: "Voici la voix que mon service vocal a créée pour : {{ description }}."
  provider_failed: "Mon service vocal n'a pas pu le faire, ma voix reste donc la même."
  usual: "Voici ma voix normale."
  in_use: "Voici la voix {{ name }}."
  which_name: "Comment dois-je l'appeler ?"
  kept: "J'ai gardé cette voix sous le nom {{ name }}."
  nothing_to_keep: "C'est ma voix normale, elle reste toujours là. Change-la d'abord, et je pourrai garder la nouvelle."
  too_many_kept: "Je ne peux pas garder plus de {{ most }} voix. Supprimes-en une d'abord."
  deleted: "J'ai supprimé la voix {{ name }}."
  not_kept: "Je n'ai gardé aucune voix nommée {{ name }}."
  none_kept: "Je n'ai gardé aucune voix. Dis « prends une voix plus grave », puis « garde cette voix »."
  all_kept: "{% if is_partial %}J'ai gardé {{ count }} voix. Les plus récentes sont{% else %}J'ai gardé{% endif %} {{ names | listed }}."
  to_turn: "changer mon volume"
  to_mute: "couper mon son"
  to_change: "changer ma voix"
  to_design: "faire créer une voix pour « {{ description }} » par mon service vocal, ce qui peut être payant"
  to_keep: "garder cette voix sous le nom {{ name }}"
  to_replace: "remplacer la voix nommée {{ name }}"
  to_delete: "supprimer la voix {{ name }}"
  to_list: "énumérer mes voix"

words:
  calling: [tu es là, t'es là, tu m'entends, réponds, dis quelque chose, allô, bonjour, au secours]
  usual: [normale, normalement, habituelle, d'origine, par défaut, d'avant]
  figurative: [passive, active, intérieure, ça$]
  naming: [appelle-la, nomme-la]

volume:
  volume: volume | son
  volume own: ton (volume|son) | ta voix
  own: parle | parler | parlez | toi
  own louder: je [ne] t entends (pas|mal|à peine) | tu parles trop (bas|doucement)
  own quieter: tu parles trop fort | ne crie pas | arrête de crier
  louder: plus fort
  quieter: moins fort | plus (doucement|bas) | pas si fort
  up: monte | monter | augmente | augmenter | hausse | plus haut
  down: baisse | baisser | diminue | diminuer | réduis | réduire
  more: encore
  mute: muet | sourdine | (coupe|couper) le son | mode silencieux
  mute own: (coupe|couper) (ton son|ta voix)
  hush own: tais toi
  unmute: (remets|remettre|rétablis|rétablir|réactive) le son | (enlève|désactive) la sourdine
  unmute own: (remets|rétablis) (ton son|ta voix) | tu peux reparler
  most: max | maximum | à fond
  least: min | minimum
  usual: normal
  lot: beaucoup | bien
  percent: pour cent | pourcent | percent
  to: à | au | sur
  adjust: change | changer
  speaker: enceinte | haut parleur
  asks: quel est
  filler: mets | mettre | règle | régler | le | l | la | de | d | en | un peu | un cran | niveau | encore

traits:
  deeper: "[plus] (grave|basse|profonde)"
  higher: "[plus] (aiguë|aigu|haute)"
  slower: "[plus] (lente|lentement) | moins vite | trop vite"
  faster: "[plus] (rapide|vite|rapidement) | trop lentement"
  male: homme | masculine
  female: femme | féminine
  another: autre | différente | nouvelle
  little: un peu
  lot: beaucoup | très | bien
  filler: un | une | de | d | voix | encore | avec | mais | plus
  character deeper slower: grincheux | grognon | bourru | vieux | vieil | sage | triste | fatigué | sérieuse | effrayante | méchant | pirate | marin | capitaine | sorcier | grand père | père noël
  character deeper slower lot: géant | monstre | ogre | dragon | ours
  character deeper: rauque | sombre | chaude | robot
  character slower: calme | douce | posée | grand mère | fantôme
  character higher faster: joyeuse | joyeux | enjouée | drôle | jeune | excité
  character higher faster lot: souris | écureuil | fée | lutin
  character higher lot: enfant | bébé | sorcière

speakers:
  - {id: ff_siwis, is: [female]}

intents:
  VoiceChange:
    data:
      - sentences:
          - "(parle|parler|parlez) comme {text:voice}"
          - "(prends|prendre|utilise|utiliser|reprends|reprendre|fais|passe à|reviens à|retourne à) (une|la|ta) voix [de |d'] {text:voice}"
          - "(parle|parler) (avec|d') (une|la|ta) voix [de |d'] {text:voice}"
          - "rends ta voix {text:voice}"
          - "(change|changer) (de|ta) voix"
      - sentences: ["(parle|parler|parlez|tu parles) {text:voice}", "(prends|utilise) une {text:voice} voix"]
        slots: {only_traits: true}
  VoiceUsual:
    data:
      - sentences: ["(reprends|réinitialise) ta voix", "arrête de parler comme ça", "arrête (avec cette|cette) voix"]
  VoiceKeep:
    data:
      - sentences:
          - "(garde|enregistre|sauvegarde|conserve) cette voix [[et] (appelle-la|nomme-la|sous le nom [de]|comme) {text:voice}]"
          - "(appelle|nomme) cette voix {text:voice}"
  VoiceList:
    data:
      - sentences: ["quelles voix (as-tu|tu as) [gardées|enregistrées]", "quelles sont tes voix", "liste (tes|les) voix"]
  VoiceDelete:
    data:
      - sentences: ["(supprime|efface|oublie) la voix [nommée] {text:voice}"]
