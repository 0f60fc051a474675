replies:
  plain_action: >-
    {% set verbs = {"unlock": "解錠します", "lock": "施錠します", "open": "開けます", "close": "閉めます", "turn_on": "オンにします", "turn_off": "オフにします", "disarm": "解除します"} -%}
    {{ things }}を{{ verbs[deed] or "操作します" }}
