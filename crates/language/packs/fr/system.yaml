# How the system is, and what it has cost.

replies:
  all_running: "Tous mes services fonctionnent."
  down: "Ces services sont en panne : {{ services | listed }}."
  failing: "Un fournisseur est en panne, et {{ {'asr': \"j'écoute\", 'llm': 'je réfléchis', 'tts': 'je parle'}[stage] }} avec {{ provider }}."
  amount: "{{ '0 dollar' if free else (dollars | decimal) ~ (' dollar' if dollars[:2] in ['0.', '1.'] else ' dollars') if dollars else \"moins d'un centime\" }}"
  since: '{{ "1er" if day == 1 else day }} {{ say("times.month", month=month) }} {{ year }}'
  cost: "J'ai coûté {{ amount }} depuis le {{ since }}."
  cost_unknown: "Je ne sais pas ce que j'ai coûté depuis le {{ since }}, car il manque des tarifs."
  cost_in_part: "Depuis le {{ since }}, j'ai coûté {{ amount }}, plus des appels dont le coût est inconnu."
  to_check: "vérifier mes services"
  to_add_up: "calculer ce que j'ai coûté"

intents:
  SystemStatus:
    data:
      - sentences:
          - "[quel est (l'|le)] (état|statut) du système"
          - "quel est ton (état|statut)"
          - "est-ce que tout fonctionne [bien]"
          - "tout fonctionne-t-il [bien]"
  GetCost:
    data:
      - sentences:
          - "combien (as-tu|tu as|m'as-tu|tu m'as) coûté [jusqu'ici|aujourd'hui|ce mois-ci]"
          - "combien (ai-je|j'ai|avons-nous) dépensé [jusqu'ici|aujourd'hui|ce mois-ci]"
          - "rapport (de|des) coûts"
