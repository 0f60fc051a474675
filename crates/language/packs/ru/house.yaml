replies:
  plain_action: >-
    {% set verbs = {"unlock": "отпереть", "lock": "запереть", "open": "открыть", "close": "закрыть", "turn_on": "включить", "turn_off": "выключить", "disarm": "снять с охраны"} -%}
    {{ verbs[deed] or "запустить" }}: {{ things }}
