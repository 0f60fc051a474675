replies:
  plain_action: >-
    {% set verbs = {"unlock": "odblokować", "lock": "zablokować", "open": "otworzyć", "close": "zamknąć", "turn_on": "włączyć", "turn_off": "wyłączyć", "disarm": "rozbroić"} -%}
    {{ verbs[deed] or "uruchomić" }}: {{ things }}
