replies:
  plain_action: >-
    {% set verbs = {"unlock": "desbloquejar", "lock": "bloquejar", "open": "obrir", "close": "tancar", "turn_on": "encendre", "turn_off": "apagar", "disarm": "desarmar"} -%}
    {{ verbs[deed] or "accionar" }} {{ things }}
