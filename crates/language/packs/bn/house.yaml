replies:
  plain_action: >-
    {% set verbs = {"unlock": "আনলক করব", "lock": "লক করব", "open": "খুলব", "close": "বন্ধ করব", "turn_on": "চালু করব", "turn_off": "বন্ধ করব", "disarm": "নিষ্ক্রিয় করব"} -%}
    {{ things }} {{ verbs[deed] or "চালাব" }}
