replies:
  not_set_up: "Aucun agent n'est configuré."
  takes_no_messages: "L'agent n'accepte pas de messages."
  makes_no_requests: "Aucun agent ne peut faire de demandes."
  unfinished: "L'agent ne l'a pas terminée."
  lost: "L'agent l'a perdue."
  broke_off: "L'agent s'est interrompu, ou a manqué de temps."
  refused: "L'agent a refusé."
