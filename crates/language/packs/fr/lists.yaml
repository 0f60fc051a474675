# Model-written. en/lists.yaml explains it.

replies:
  can: "tenir des listes"
  shopping_name: "Liste de courses"
  to_do_name: "Liste de tâches"
  called: '{{ "l" ~ name[1:] if (name | lower)[:5] == "liste" else "liste " ~ name if name else "liste" }}'
  added: "J'ai ajouté {{ items | listed }} à la {{ list }}."
  started_with: "J'ai créé la {{ list }} avec {{ items | listed }}."
  there: "La {{ list }} contient déjà {{ items | listed }}."
  moved: "J'ai aussi transféré à Home Assistant {{ count }} élément{{ 's' if count > 1 }} que je gardais ici."
  ticked: "J'ai coché {{ items | listed }} sur la {{ list }}."
  unticked: "J'ai remis {{ items | listed }} sur la {{ list }}."
  removed: "J'ai retiré {{ items | listed }} de la {{ list }}."
  is_on: "La {{ list }} contient {{ items | listed }}."
  is_ticked: "Tu as déjà coché {{ items | listed }} sur la {{ list }}."
  not_on: "Je ne trouve {{ 'pas ' ~ item ~ ' sur la ' ~ list if list else item ~ ' sur aucune de tes listes' }}."
  not_found: "{% include 'lists.not_on' %}{% if near %} J'ai trouvé {{ near | listed }}.{% endif %}"
  on_several: "J'ai laissé {{ items | listed }}, qui figure sur plusieurs listes."
  rest: "{% if rest %} Dis « la suite » pour {{ 'le dernier' if rest == 1 else 'les ' ~ rest ~ ' autres' }}.{% endif %}"
  has: "La {{ list }} contient {% if rest %}{{ count }} éléments, à commencer par {% elif count > 3 %}{{ count }} éléments : {% endif %}{{ items | listed }}.{% include 'lists.rest' %}"
  goes_on: "{{ items | listed }}.{% include 'lists.rest' %}{{ \" C'est tout.\" if not rest }}"
  one: "Le numéro {{ position }} de la {{ list }} est {{ items | listed }}."
  only: "La {{ list }} ne contient que {{ count }} élément{{ 's' if count > 1 }}."
  no_more: "Il n'y a rien d'autre sur la {{ list }}."
  empty: "Il n'y a rien sur la {{ list }}."
  none_ticked: "Rien n'est coché sur la {{ list }}."
  cleared: "J'ai vidé la {{ list }}."
  cleared_ticked: "J'ai retiré {{ count }} {{ 'éléments cochés' if count > 1 else 'élément coché' }} de la {{ list }}."
  started: "J'ai créé la {{ list }}."
  exists: "Tu as déjà la {{ list }}."
  deleted: "J'ai supprimé la {{ list }}."
  names: "Tu as {{ 'une liste' if count == 1 else count ~ ' listes' }}{{ ', dont' if count > lists | length else ' :' }} {{ lists | listed }}."
  none: "Tu n'as pas encore de liste."
  no_list: "Tu n'as pas de {{ list }}."
  which_list: "Quelle liste : {{ lists | join(' ou ') }} ?"
  which_item: "Lequel : {{ items | join(' ou ') }} ?"
  what_to_add: "Que dois-je ajouter ?"
  what_item: "Quel élément ?"
  what_name: "Comment dois-je l'appeler ?"
  away: "Je n'arrive pas à joindre Home Assistant, donc cela ne vaut que pour les listes que je garde ici."
  unavailable: "Home Assistant n'arrive pas à joindre {{ name }} pour le moment."
  unable: "Cette liste ne me le permet pas."
  not_ours: "Cette liste appartient à Home Assistant et ne se supprime que là-bas. Je peux la vider."
  changed_meanwhile: "La liste a changé entre-temps. Redemande-le-moi."
  needs_a_name: "Une liste a besoin d'un nom à elle."
  too_long: "C'est trop long. Je peux prendre {{ most }} caractères au plus."
  full: "Tes listes sont pleines, avec {{ most }} éléments. Retire d'abord ceux qui sont cochés, ou vide une liste."
  too_many: "Tu as déjà {{ most }} listes, et c'est le maximum. Supprimes-en une d'abord."
  to_add: "ajouter {{ items | listed }} à la {{ list }}"
  to_start_with: "créer une nouvelle {{ list }} avec {{ items | listed }}"
  to_keep_here: "garder {{ items | listed }} sur une {{ list }} à moi, puisque Home Assistant est injoignable"
  to_read: "lire la {{ list }}"
  to_tick: "cocher {{ items | listed }} sur la {{ list }}"
  to_untick: "remettre {{ items | listed }} sur la {{ list }}"
  to_remove: "retirer {{ items | listed }} de la {{ list }}"
  to_clear: "{{ 'retirer le seul élément' if count == 1 else 'retirer les ' ~ count ~ ' éléments' if count else 'tout retirer' }} de la {{ list }}"
  to_clear_ticked: "retirer les éléments cochés de la {{ list }}"
  to_create: "créer une nouvelle {{ list }}"
  to_delete: "supprimer la {{ list }}{% if count %} et {{ 'son seul élément' if count == 1 else 'ses ' ~ count ~ ' éléments' }}{% endif %}"

plurals: [["", s], [u, ux]]
ordinals: {premier: 1, premiere: 1, prochain: 1, deuxieme: 2, troisieme: 3, quatrieme: 4, cinquieme: 5, dernier: -1, derniere: -1}

words:
  nouns: [liste]
  determiners: [le, la, les, l, un, une, mon, ma, mes, notre, nos, ce, cet, cette, ces, toute]
  owning: [mon, ma, mes, notre, nos]
  links: [de, des, du, d, pour, appelée, nommée, intitulée, qui s'appelle]
  shopping: [courses, achats, commissions]
  to_do: [tâches, à faire, choses à faire]
  of_tasks: [corvées, ménage, travail, travaux, films, livres, lectures]
  no_lists: [liste de lecture, liste de contacts, liste des contacts, liste de diffusion, liste des rappels, liste des alarmes,
    liste des minuteurs, liste de mes rappels, agenda]
  not_in_names: [sur, dans, et, ou, est, sont, moi, je, que, si, pas, avec, tout]
  towards: [à, sur, dans, de]
  answering: [appelle-la, nomme-la]
  it: [ça, cela]
  all: [tout, tous, toutes]
  entries: [élément, éléments, article, articles, chose, choses, ligne, quelque chose, nouvel, celui, celle]
  numbering: [élément, article, numéro, ligne]
  of: [de, des]
  done: [coché-, rayé-, acheté-, terminé-]
  around_done: [déjà, ce qui est]
  no_item: [^si, ^que, ^qu, ^ce que, ^pas, ^rien, ^à, ^dans, ^sur, ^moi$, ^nous$, ^je, ^j]
  not_in_things: [je, j, tu, il, elle, "on", nous, vous, moi, toi, est, sont, que, qu, qui, quoi, quel, quelle, pourquoi, comment,
    quand, où, si, parce, pas, non, oui, puis, merci, ça, ici, temps, argent, idée, minute, minutes, heure, heures,
    secondes, minuteur, réveil, alarme, rappel, rendez-vous, note, chanson, maintenant, bonne nuit]
  articles: [le, la, les, l, un, une, du, des, de la, de l]
  unsaid: [le, la, les, l, du, des, de, d, aussi, encore]
  and: [et, "&", ainsi que, et aussi]
  pairs: [papa et maman, papi et mamie, noir et blanc, pelle et balayette, fish and chips, head and shoulders]
  paired_flavours: [sel et vinaigre, jambon et fromage, tomate et basilic]
  tasks: [appeler, téléphoner, écrire, envoyer, payer, acheter, chercher, récupérer, rendre, résilier, réserver, commander,
    réparer, nettoyer, ranger, laver, tondre, arroser, nourrir, vider, changer, vérifier, finir, faire, aller, voir,
    demander, peindre, repasser, détartrer, préparer, lire, sortir, prendre, passer]
  tasks_last: []
  goods: [lait, pain, baguette, œuf, beurre, farine, sucre, sel, poivre, riz, pâtes, spaghetti, café, thé, céréales,
    fromage, gruyère, camembert, yaourt, crème, jambon, lardons, saucisse, viande, poulet, bœuf, steak, poisson, saumon,
    thon, pomme, pommes de terre, banane, orange, citron, poire, raisin, fraise, fruit, légume, tomate, oignon, ail,
    carotte, concombre, poivron, salade, épinard, courgette, champignon, petits pois, haricot, lentille, avocat, poireau,
    huile, olive, vinaigre, moutarde, ketchup, mayonnaise, miel, confiture, chocolat, vanille, biscuit, gâteau, chips,
    glace, pizza, soupe, levure, amande, avoine, croissant, eau, jus, bière, vin, coca, papier toilette, essuie-tout,
    mouchoir, sacs poubelle, liquide vaisselle, lessive, éponge, savon, shampoing, gel douche, dentifrice, déodorant,
    couche, pile, ampoule, bougie, croquettes]
  flavours: [sauce, chips, yaourt, glace]
  bases: [tomate, vanille, fraise, sel et vinaigre]
  before_goods: [et demi, petit, petite, gros, deux, trois, quatre, cinq, six, dix, douzaine, litre, kilo, gramme, paquet, bouteille,
    boîte, pot, sachet, tranche, plus]
  after_goods: [frais, fraîche, bio, entier, écrémé, demi-écrémé, complet, râpé, blanc, rouge, vert, noir, haché, surgelé, fumé, gazeuse, nature]
  between_goods: [de, d, au, aux, à la, à l]
  ticking: [coche-, raye-]
  removing: [supprim-, enlèv-, enlever, retir-, effac-]

lists:
  lists_item: {wildcard: true}
  lists_list: {wildcard: true}

expansion_rules:
  lists_it: "{lists_item:item}"
  lists_of: "{lists_list:list}"
  lists_add: "(ajoute[r|z]|rajoute[r|z]|mets|mettre|mettez|remets|note[r|z]|inscris)"
  lists_remove: "(enlève[z]|enlever|retire[r|z]|supprime[r|z]|efface[r|z])"
  lists_tick: "(coche[r|z]|raye[r|z]|barre[r|z])"
  lists_make: "(crée[r|z]|fais|faire|commence[r|z]|démarre[r|z]) [moi]"

intents:
  ListAdd:
    data:
      - sentences: ["<lists_add> <lists_it> (à|aux|sur|dans) <lists_of>", "<lists_add> (à|sur|dans) <lists_of> <lists_it>"]
      - sentences: ["(ajoute[r|z]|rajoute[r|z]) <lists_it> [aussi]"]
        slots: {needs: goods_or_before}
      - sentences: ["(remets|ajoute) (le|la|les)"]
        slots: {needs: before, it: true}
      - sentences:
          - "(il n'y a|il y a|y a|on n'a|on a|nous n'avons|je n'ai|j'ai|il ne reste) plus (de |d')<lists_it>"
          - "il [nous|me] (faut|manque) [acheter] <lists_it>"
          - "(on a|j'ai|nous avons) besoin (de |d')<lists_it>"
        slots: {needs: goods, offer: true, shopping: true}
  ListAlso:
    data:
      - sentences: ["et <lists_it>", "et <lists_it> (à|sur|dans) <lists_of>"]
      - sentences: ["[et] <lists_it> (aussi|également)", "[et] aussi <lists_it>"]
        slots: {is_marked: true}
  ListRead:
    data:
      - sentences:
          - "(qu'est-ce qu'il (y a|reste)|qu'y a-t-il|il y a quoi|y a quoi|que reste-t-il|qu'est-ce que j'ai) (sur|dans) <lists_of>"
          - "que contient <lists_of>"
          - "combien (d'éléments|d'articles|de choses) [y a-t-il|il y a] (sur|dans) <lists_of>"
          - "(est-ce qu'il y a|y a-t-il|est-ce que j'ai) [déjà] <lists_it> (sur|dans) <lists_of>"
          - "est-ce que <lists_it> (est|sont) [déjà] (sur|dans) <lists_of>"
          - "<lists_it> (est|sont) (il|elle|ils|elles) [déjà] (sur|dans) <lists_of>"
      - sentences: ["[me] (lis|lire|lisez|montre[r|z]|affiche[r|z]|ouvre|donne[r|z]|dis) [moi] <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["lis [moi] toute <lists_of>"]
        slots: {whole: true}
      - sentences: ["quel est le (prochain|premier) (élément|article) (de|sur) <lists_of>"]
        slots: {position: 1}
      - sentences: ["(qu'est-ce qu'il [me|nous] faut|que faut-il|que dois-je|qu'est-ce que je dois|qu'est-ce qu'on doit) acheter"]
        slots: {shopping: true}
      - sentences: ["(est-ce qu'il faut|faut-il) [acheter] <lists_it>"]
        slots: {needs: goods, shopping: true}
      - sentences: ["qu'est-ce qu'il y a (dessus|dedans)", "lis la [moi]"]
        slots: {needs: before}
  ListMore:
    data:
      - sentences: ["[lis] (la suite|le reste)", "continue", "encore", "quoi d'autre"]
  ListTick:
    data:
      - sentences: ["<lists_tick> <lists_it> (de|des|sur|dans) <lists_of>", "marque <lists_it> comme (fait|acheté|terminé) (sur|dans) <lists_of>"]
      - sentences: ["(coche[r|z]|raye[r|z]) <lists_it>", "marque <lists_it> comme (fait|acheté|terminé)"]
        slots: {needs: things}
      - sentences: ["<lists_tick> (le|la|les)"]
        slots: {needs: before, it: true}
  ListUntick:
    data:
      - sentences: ["décoche[r|z] <lists_it> (de|sur|dans) <lists_of>"]
      - sentences: ["décoche[r|z] <lists_it>"]
        slots: {needs: things}
  ListRemove:
    data:
      - sentences: ["<lists_remove> <lists_it> (de|des|sur|dans) <lists_of>"]
      - sentences: ["<lists_remove> <lists_it>"]
        slots: {needs: goods_or_before}
      - sentences: ["<lists_remove> (le|la|les|ça)"]
        slots: {needs: before, it: true}
  ListClear:
    data:
      - sentences: ["(vide[r|z]|efface[r|z]) <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["<lists_remove> [tous] les (éléments|articles) (cochés|rayés)"]
        slots: {ticked: true}
  ListCreate:
    data:
      - sentences: ["[<lists_make>|ajoute] [une] nouvelle <lists_of>", "(crée[r|z]|commence[r|z]) [moi] <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["(fais|faire) [moi] <lists_of>"]
        slots: {needs_noun: true, may_ask_for_facts: true}
  ListDelete:
    data:
      - sentences: ["(supprime[r|z]|enlève|retire) <lists_of>"]
        slots: {needs_noun: true}
  ListNames:
    data:
      - sentences: ["(quelles sont|montre [moi]|lis [moi]|donne [moi]) [toutes] (mes|nos|les) listes", "(quelles|combien de) listes (ai-je|avons-nous|est-ce que j'ai|y a-t-il)"]
  ListUndo:
    data:
      - sentences: ["(annule|défais) ça"]
