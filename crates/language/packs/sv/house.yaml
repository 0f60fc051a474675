replies:
  plain_action: >-
    {% set verbs = {"unlock": "låsa upp", "lock": "låsa", "open": "öppna", "close": "stänga", "turn_on": "slå på", "turn_off": "stänga av", "disarm": "larma av"} -%}
    {{ verbs[deed] or "styra" }} {{ things }}
