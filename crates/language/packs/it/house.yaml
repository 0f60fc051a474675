replies:
  plain_action: >-
    {% set verbs = {"unlock": "sbloccare", "lock": "bloccare", "open": "aprire", "close": "chiudere", "turn_on": "accendere", "turn_off": "spegnere", "disarm": "disinserire"} -%}
    {{ verbs[deed] or "azionare" }} {{ things }}
