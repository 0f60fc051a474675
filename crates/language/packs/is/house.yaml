replies:
  plain_action: >-
    {% set verbs = {"unlock": "aflæsa", "lock": "læsa", "open": "opna", "close": "loka", "turn_on": "kveikja", "turn_off": "slökkva", "disarm": "afvirkja"} -%}
    {{ verbs[deed] or "stjórna" }}: {{ things }}
