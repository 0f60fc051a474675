words:
  negations: [non, "n", aucun, aucune, ni]
  raising: [allum-, ouvr-, mont-, augment-, déverrouill-, démarr-, lance, activ-, repren-, plus, suivant-, ajout-]
  lowering: [étein-, ferm-, baiss-, diminu-, verrouill-, arrêt-, coupe, désactiv-, annul-, moins, précédent-, supprim-]
  telling: [ai, avons, avez, ont, avait, avais, était, étaient, hier, déjà]
  past: [-ait, -ais, -aient]
