replies:
  plain_action: >-
    {% set verbs = {"unlock": "відімкнути", "lock": "замкнути", "open": "відчинити", "close": "зачинити", "turn_on": "увімкнути", "turn_off": "вимкнути", "disarm": "зняти з охорони"} -%}
    {{ verbs[deed] or "запустити" }}: {{ things }}
