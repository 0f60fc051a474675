replies:
  plain_action: >-
    {% set verbs = {"unlock": "zár nyitása", "lock": "zárás", "open": "kinyitás", "close": "becsukás", "turn_on": "bekapcsolás", "turn_off": "kikapcsolás", "disarm": "hatástalanítás"} -%}
    {{ things }}: {{ verbs[deed] or "működtetés" }}
