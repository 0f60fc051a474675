replies:
  plain_action: >-
    {% set verbs = {"unlock": "atslēgt", "lock": "aizslēgt", "open": "atvērt", "close": "aizvērt", "turn_on": "ieslēgt", "turn_off": "izslēgt", "disarm": "atslēgt apsardzi"} -%}
    {{ verbs[deed] or "palaist" }}: {{ things }}
