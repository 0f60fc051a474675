replies:
  plain_action: >-
    {% set verbs = {"unlock": "avataanko lukitus", "lock": "lukitaanko", "open": "avataanko", "close": "suljetaanko", "turn_on": "kytketäänkö päälle", "turn_off": "kytketäänkö pois", "disarm": "poistetaanko viritys"} -%}
    {{ verbs[deed] or "ohjataanko" }}: {{ things }}
