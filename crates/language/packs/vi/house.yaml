replies:
  plain_action: >-
    {% set verbs = {"unlock": "mở khóa", "lock": "khóa", "open": "mở", "close": "đóng", "turn_on": "bật", "turn_off": "tắt", "disarm": "tắt báo động"} -%}
    {{ verbs[deed] or "điều khiển" }} {{ things }}
