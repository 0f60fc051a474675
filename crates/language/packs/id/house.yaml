replies:
  plain_action: >-
    {% set verbs = {"unlock": "membuka kunci", "lock": "mengunci", "open": "membuka", "close": "menutup", "turn_on": "menyalakan", "turn_off": "mematikan", "disarm": "menonaktifkan"} -%}
    {{ verbs[deed] or "menjalankan" }} {{ things }}
