replies:
  plain_action: >-
    {% set verbs = {"unlock": "låse opp", "lock": "låse", "open": "åpne", "close": "lukke", "turn_on": "slå på", "turn_off": "slå av", "disarm": "deaktivere"} -%}
    {{ verbs[deed] or "styre" }} {{ things }}
