replies:
  plain_action: >-
    {% set verbs = {"unlock": "otključati", "lock": "zaključati", "open": "otvoriti", "close": "zatvoriti", "turn_on": "uključiti", "turn_off": "isključiti", "disarm": "deaktivirati"} -%}
    {{ verbs[deed] or "pokrenuti" }}: {{ things }}
