replies:
  plain_action: >-
    {% set verbs = {"unlock": "ان لاک کروں", "lock": "لاک کروں", "open": "کھولوں", "close": "بند کروں", "turn_on": "چالو کروں", "turn_off": "بند کروں", "disarm": "غیر فعال کروں"} -%}
    {{ things }} کو {{ verbs[deed] or "چلاؤں" }}
