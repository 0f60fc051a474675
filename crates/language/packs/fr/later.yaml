replies:
  will: "Je vais {{ action }} {{ when }}."
  starting: "{{ action }} {{ when }}"
  lasting: "{{ action }} pendant {{ length }}"
  at: "{% if date %}le {{ date }} {% endif %}à {{ clock }}"
  what_time: "À quelle heure ?"
  passed: "Ce moment est déjà passé, je n’ai donc rien fait."
  no_time: "Je ne comprends pas cette heure, alors je n'ai rien fait."
  too_far: "Je peux attendre {{ days }} jours au plus."
  too_many: "{{ most }} commandes sont déjà en attente. Il faut d'abord en annuler une."
  too_risky: "Cette action, ou son annulation, demande une autorisation sur le moment : je ne peux pas la programmer. Je n'ai rien fait."
  cannot_undo: "Je ne pourrais pas revenir en arrière ensuite, alors je n'ai rien fait."
  only_the_house: "Je ne peux différer que les commandes de la maison, alors je n'ai rien fait."
  unstored: "Je ne peux pas gérer les commandes programmées pour le moment. Vérifie le disque."
  failed: "Je devais {{ action }}, mais je n'ai pas pu. {{ cause }}"
  too_late: "Home Assistant ou moi étions à l'arrêt à ce moment-là, et il est maintenant trop tard."
  riskier: "Il faut désormais une autorisation."
  unknown: "Il y a eu une interruption quand je devais {{ action }}. Vérifie si cela a été fait."
  nothing_waits: "Aucune commande n'est programmée."
  in_all: "{{ count }} commandes sont programmées en tout."
  say_which: "Il y en a plusieurs. Dis « annule la commande programmée pour » et un nom, ou « annule toutes les commandes programmées »."
  none_fits: "Aucune commande de ce genre n'est programmée."
  under_way: "Il est trop tard pour annuler."
  cancelled: "Je ne vais pas {{ action }}."
  cancelled_many: "J'ai annulé {{ count }} commandes."
  listing: "énumérer les commandes programmées"
  cancelling: "annuler la commande programmée{% if about %} pour {{ about }}{% endif %}"

words:
  keeping: []
  then: ["et puis", "et ensuite", "puis", "ensuite"]
  now: ["maintenant", "tout de suite"]
  repeating: ["chaque", "tous", "tous les", "toutes les"]
  taking_back: ["annule", "annuler", "annule ça", "laisse tomber", "oublie", "oublie ça", "finalement non"]

lists:
  later_for:
    values:
      - {in: "[pendant|pour|durant] [environ] {length}", out: true}
  later_after:
    values:
      - {in: "{length} plus tard", out: true}
  later_wait:
    values:
      - {in: "attends {length} [et] [puis]", out: true}
  later_answer:
    values:
      - {in: "[à|vers] {clock} [{part}]", out: true}

expansion_rules:
  later_kind: "(programmée[s]|différée[s]|planifiée[s]|en attente)"
  later_cancel: "(annule[r|z]|supprime[r|z])"

intents:
  HomeWaiting:
    data:
      - sentences:
          - "qu'est-ce qui est (programmé|planifié|en attente)"
          - "quelles (commandes|actions) sont <later_kind>"
          - "(quelles sont les|liste les|y a-t-il des) (commandes|actions) <later_kind>"
  HomeCancel:
    data:
      - sentences:
          - "<later_cancel> (la commande|l'action) <later_kind> [(pour|de) {text:about}]"
      - sentences:
          - "<later_cancel> [toutes] les (commandes|actions) <later_kind>"
        slots: {all: true}
