replies:
  plain_action: >-
    {% set verbs = {"unlock": "nifungue kufuli ya", "lock": "nifunge kufuli ya", "open": "nifungue", "close": "nifunge", "turn_on": "niwashe", "turn_off": "nizime", "disarm": "nizime"} -%}
    {{ verbs[deed] or "niendeshe" }} {{ things }}
