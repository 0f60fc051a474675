# Free wording about the house. The English file explains the marks.

lexicon:
  verb: mets | met | mettre | mettez | remets | règle | régler | réglez | passe | passer | change | changer | fais | faire | rends
  verb send: envoie | renvoie | envoyer
  verb do=turn_on: allume | allumer | allumez | rallume | rallumer | active | activer | (mets|mettre) en (marche|route)
  do=turn_on: en (marche|route)
  verb do=turn_off: éteins | éteindre | éteignez | coupe | couper | désactive | désactiver
  verb weak do=start: lance | lancer | démarre | démarrer
  verb weak do=stop: arrête | arrêter | stoppe
  verb weak do=open: ouvre | ouvrir | ouvrez | rouvre
  verb weak do=close: ferme | fermer | fermez | referme | refermer
  verb do=lock: verrouille | verrouiller
  verb weak do=unlock: déverrouille | déverrouiller
  do=pause: "[en|sur] pause"
  verb do=resume: reprends | reprendre
  do=mute: en sourdine
  weak do=next: suivant | suivante
  weak do=previous: précédent | précédente
  weak do=dock: à (sa|la) (base|station)
  verb weak do=clean: aspire | aspirer | nettoie | nettoyer
  verb do=clean: (passe|passer) l aspirateur
  verb undo: annule ça

  verb up: monte | monter | montez | remonte | remonter | augmente | augmenter | lève | lever
  verb down: baisse | baisser | baissez | diminue | diminuer | descends | descendre | réduis | réduire
  verb down of=brightness: tamise | tamiser
  up: plus haut
  down: plus bas
  more: plus | davantage
  more again: encore
  less: moins | pas autant | c est trop
  up of=brightness: plus (clair|claire|lumineux|lumineuse)
  down of=brightness: plus sombre | moins (clair|claire|lumineux|lumineuse)
  up verb it: plus (fort|forte)
  down verb it: moins (fort|forte)
  up of=speed: plus vite
  down of=speed: moins vite
  up of=temperature: plus chaud
  down of=temperature: plus (froid|frais) | moins chaud
  of=brightness measure=brightness: luminosité | intensité
  of=volume measure=volume: volume
  of=volume: son
  of=speed measure=speed: vitesse
  of=temperature measure=temperature: température

  share=0.5: un [tout] [petit] peu | légèrement | un poil
  share=1: "[d] un cran"
  share=2: beaucoup | bien
  level=100: maximum | max | à fond
  level=50: moitié | mi hauteur
  level=1: minimum
  fully: complètement | entièrement | en grand
  number=1: un
  number=0.5: un demi
  and_a_half: et demi
  percent: pour cent
  degrees: (degré|degrés) [celsius]
  kelvin: kelvin | kelvins
  notches: crans
  to in: à | au | sur | en | jusqu à
  by in: de | d

  media: musique | chanson | morceau | piste | lecture
  in: dans | pour | près de | à côté de
  in the: du | des | aux
  the: ma | mon | mes | notre | nos | ce | cet | cette | ces | sa
  the it: le | la | l
  the them: les | les deux
  a: un | une
  all: tous | toutes | tout | chaque
  it: ça | cela | y
  one: celle | celui | celles | ceux
  other: autre
  rest them: reste | autres
  rest all: tout le reste
  also: aussi | également | pareil | idem | [la] même chose | de même
  onward: maintenant
  onward instead: plutôt
  again: à nouveau | de nouveau

  join: et | puis | et puis | ensuite | ainsi que
  join except: mais
  break: alors | donc
  correct: non | je (veux|voulais) dire | ou plutôt
  correct filler: pardon | attends | enfin
  falter: euh
  except: sauf | à part | excepté | hormis | à l exception (de|du|des) | mais pas
  keep: laisse | garde
  filler: merci | ok | d accord | oui | bon | hé | salut | juste | vite | tout de suite | moi | pour moi | déjà | couleur | que | qu | t il | t elle | restée | resté | restées
  please: s il (te|vous) plaît | stp | svp
  wish: (peux|pourrais|veux) tu | tu (peux|pourrais) | on peut | il (faut|faudrait) | est ce qu on peut
  wish want: je (veux|voudrais) | j aimerais | j ai besoin (de|d) | donne moi

  subject is it: c est | il fait
  subject is: je suis | on est | nous sommes | j ai (froid|chaud)
  subject: je | j | on | nous | il | elle | tu | parce que | car
  is: est | sont
  is it: est (il|elle)
  is them: sont (ils|elles)
  modal: vais | va | ai | as | ont | peut | doit | qui | se | s
  chat: (vais|va) (me|se) coucher | (vais|va) dormir | pars | bonne nuit | bonjour | fatigué | fatiguée | dort
  later: plus tard | demain | hier | ce soir | aujourd hui | heure | heures | minute | minutes
  block: si | quand | lorsque | dès que | après | avant | toujours | dit | disait | dis | rappelle | souviens | note | minuteur | réveil | pourquoi | comment | combien
  lacks=brightness: "[trop|très] sombre"
  excess=brightness: trop (clair|lumineux|lumineuse)
  lacks=temperature measure=temperature: "[trop|très] froid"
  excess=temperature measure=temperature: "[trop|très] chaud"
  excess=volume: trop (fort|forte)

  asks: est ce (que|qu) [j ai] | ai je | (dis moi|vérifie) si
  asks any: (y a t il|il y a) [des] | reste t il
  asks which: quel | quelle | quels | quelles | qu est ce qui
  asks how_many: combien (de|d)
  asks measure=temperature: il fait combien | combien (fait il|de degrés)
  measure=humidity: humidité
  measure=battery: batterie
  status: état
  state=on: allumé | allumée | allumés | allumées
  state=off: éteint | éteinte | éteints | éteintes
  state=open: ouvert | ouverte | ouverts | ouvertes
  state=closed: fermé | fermée | fermés | fermées
  state=locked: verrouillé | verrouillée | verrouillés | verrouillées | fermée à clé
  state=unlocked: déverrouillé | déverrouillée
