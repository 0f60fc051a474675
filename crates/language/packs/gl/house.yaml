replies:
  plain_action: >-
    {% set verbs = {"unlock": "desbloquear", "lock": "bloquear", "open": "abrir", "close": "pechar", "turn_on": "acender", "turn_off": "apagar", "disarm": "desarmar"} -%}
    {{ verbs[deed] or "accionar" }} {{ things }}
