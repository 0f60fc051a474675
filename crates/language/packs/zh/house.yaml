replies:
  plain_action: >-
    {% set verbs = {"unlock": "解锁", "lock": "锁上", "open": "打开", "close": "关闭", "turn_on": "打开", "turn_off": "关闭", "disarm": "撤防"} -%}
    {{ verbs[deed] or "操作" }}{{ things }}
