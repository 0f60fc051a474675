replies:
  plain_action: >-
    {% set verbs = {"unlock": "ปลดล็อก", "lock": "ล็อก", "open": "เปิด", "close": "ปิด", "turn_on": "เปิด", "turn_off": "ปิด", "disarm": "ปิดระบบ"} -%}
    {{ verbs[deed] or "สั่งงาน" }} {{ things }}
