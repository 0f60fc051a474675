replies:
  plain_action: >-
    {% set verbs = {"unlock": "avan luku", "lock": "lukustan", "open": "avan", "close": "sulgen", "turn_on": "lülitan sisse", "turn_off": "lülitan välja", "disarm": "võtan valvest maha"} -%}
    {{ verbs[deed] or "käivitan" }}: {{ things }}
