replies:
  plain_action: >-
    {% set verbs = {"unlock": "odomknúť", "lock": "zamknúť", "open": "otvoriť", "close": "zatvoriť", "turn_on": "zapnúť", "turn_off": "vypnúť", "disarm": "deaktivovať"} -%}
    {{ verbs[deed] or "spustiť" }}: {{ things }}
