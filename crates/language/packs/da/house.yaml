replies:
  plain_action: >-
    {% set verbs = {"unlock": "låse op for", "lock": "låse", "open": "åbne", "close": "lukke", "turn_on": "tænde", "turn_off": "slukke", "disarm": "frakoble"} -%}
    {{ verbs[deed] or "styre" }} {{ things }}
