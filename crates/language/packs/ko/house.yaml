replies:
  plain_action: >-
    {% set verbs = {"unlock": "잠금을 해제할까요", "lock": "잠글까요", "open": "열까요", "close": "닫을까요", "turn_on": "켤까요", "turn_off": "끌까요", "disarm": "경비를 해제할까요"} -%}
    {{ things }} {{ verbs[deed] or "작동할까요" }}
