replies:
  plain_action: >-
    {% set verbs = {"unlock": "atrakinti", "lock": "užrakinti", "open": "atidaryti", "close": "uždaryti", "turn_on": "įjungti", "turn_off": "išjungti", "disarm": "išjungti apsaugą"} -%}
    {{ verbs[deed] or "paleisti" }}: {{ things }}
