replies:
  plain_action: >-
    {% set verbs = {"unlock": "oopsluit", "lock": "sluit", "open": "oopmaak", "close": "toemaak", "turn_on": "aanskakel", "turn_off": "afskakel", "disarm": "ontwapen"} -%}
    {{ things }} {{ verbs[deed] or "beheer" }}
