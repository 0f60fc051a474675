replies:
  plain_action: >-
    {% set verbs = {"unlock": "membuka kunci", "lock": "mengunci", "open": "membuka", "close": "menutup", "turn_on": "menghidupkan", "turn_off": "mematikan", "disarm": "menyahaktifkan"} -%}
    {{ verbs[deed] or "menjalankan" }} {{ things }}
