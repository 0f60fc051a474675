replies:
  plain_action: >-
    {% set verbs = {"unlock": "odemknout", "lock": "zamknout", "open": "otevřít", "close": "zavřít", "turn_on": "zapnout", "turn_off": "vypnout", "disarm": "odstřežit"} -%}
    {{ verbs[deed] or "spustit" }}: {{ things }}
