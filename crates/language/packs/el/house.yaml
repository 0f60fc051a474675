replies:
  plain_action: >-
    {% set verbs = {"unlock": "ξεκλειδώσω", "lock": "κλειδώσω", "open": "ανοίξω", "close": "κλείσω", "turn_on": "ενεργοποιήσω", "turn_off": "απενεργοποιήσω", "disarm": "αφοπλίσω"} -%}
    {{ verbs[deed] or "χειριστώ" }}: {{ things }}
