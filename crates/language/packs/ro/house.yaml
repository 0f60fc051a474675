replies:
  plain_action: >-
    {% set verbs = {"unlock": "descui", "lock": "încui", "open": "deschid", "close": "închid", "turn_on": "pornesc", "turn_off": "opresc", "disarm": "dezarmez"} -%}
    {{ verbs[deed] or "acționez" }} {{ things }}
