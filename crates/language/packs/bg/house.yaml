replies:
  plain_action: >-
    {% set verbs = {"unlock": "отключа", "lock": "заключа", "open": "отворя", "close": "затворя", "turn_on": "включа", "turn_off": "изключа", "disarm": "деактивирам"} -%}
    {{ verbs[deed] or "задействам" }} ли {{ things }}
