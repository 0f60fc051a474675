replies:
  plain_action: >-
    {% set verbs = {"unlock": "odklenem", "lock": "zaklenem", "open": "odprem", "close": "zaprem", "turn_on": "vklopim", "turn_off": "izklopim", "disarm": "deaktiviram"} -%}
    {{ verbs[deed] or "zaženem" }}: {{ things }}
