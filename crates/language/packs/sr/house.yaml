replies:
  plain_action: >-
    {% set verbs = {"unlock": "откључам", "lock": "закључам", "open": "отворим", "close": "затворим", "turn_on": "укључим", "turn_off": "искључим", "disarm": "деактивирам"} -%}
    {{ verbs[deed] or "покренем" }}: {{ things }}
