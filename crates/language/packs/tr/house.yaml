replies:
  plain_action: >-
    {% set verbs = {"unlock": "kilidi açılacak", "lock": "kilitlenecek", "open": "açılacak", "close": "kapatılacak", "turn_on": "açılacak", "turn_off": "kapatılacak", "disarm": "devre dışı bırakılacak"} -%}
    {{ things }} {{ verbs[deed] or "çalıştırılacak" }}
