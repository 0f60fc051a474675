replies:
  plain_action: >-
    {% set verbs = {"unlock": "فتح قفل", "lock": "قفل", "open": "فتح", "close": "إغلاق", "turn_on": "تشغيل", "turn_off": "إيقاف", "disarm": "تعطيل"} -%}
    {{ verbs[deed] or "التحكم في" }} {{ things }}
