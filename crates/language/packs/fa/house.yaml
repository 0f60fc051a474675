replies:
  plain_action: >-
    {% set verbs = {"unlock": "باز کنم", "lock": "قفل کنم", "open": "باز کنم", "close": "ببندم", "turn_on": "روشن کنم", "turn_off": "خاموش کنم", "disarm": "غیرفعال کنم"} -%}
    {{ things }} را {{ verbs[deed] or "اجرا کنم" }}
