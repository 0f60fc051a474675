replies:
  plain_action: >-
    {% set verbs = {"unlock": "अनलॉक करूँ", "lock": "लॉक करूँ", "open": "खोलूँ", "close": "बंद करूँ", "turn_on": "चालू करूँ", "turn_off": "बंद करूँ", "disarm": "निष्क्रिय करूँ"} -%}
    {{ things }} को {{ verbs[deed] or "चलाऊँ" }}
