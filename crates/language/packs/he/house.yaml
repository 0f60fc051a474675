replies:
  plain_action: >-
    {% set verbs = {"unlock": "לפתוח", "lock": "לנעול", "open": "לפתוח", "close": "לסגור", "turn_on": "להדליק", "turn_off": "לכבות", "disarm": "לנטרל"} -%}
    {{ verbs[deed] or "להפעיל" }} את {{ things }}
