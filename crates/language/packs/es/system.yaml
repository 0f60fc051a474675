# How the system is, and what it has cost.

replies:
  all_running: "Todos mis servicios funcionan."
  down: "Estos servicios están caídos: {{ services | listed }}."
  failing: 'Un proveedor está fallando, y {{ {"asr": "escucho", "llm": "pienso", "tts": "hablo"}[stage] }} con {{ provider }}.'
  amount: '{{ "0 dólares" if free else (dollars | decimal) ~ " dólares" if dollars else "menos de un centavo" }}'
  since: '{{ day }} de {{ say("times.month", month=month) }} de {{ year }}'
  cost: "He costado {{ amount }} desde el {{ since }}."
  cost_unknown: "No sé cuánto he costado desde el {{ since }}, porque faltan precios."
  cost_in_part: "Desde el {{ since }} he costado {{ amount }}, más algunas llamadas de coste desconocido."
  to_check: "comprobar mis servicios"
  to_add_up: "calcular cuánto he costado"

intents:
  SystemStatus:
    data:
      - sentences:
          - "[cuál es el] estado del sistema"
          - "cuál es tu estado"
          - "cómo (está|va) el sistema"
          - "funciona todo [bien]"
  GetCost:
    data:
      - sentences:
          - "cuánto [me|nos] has costado [hasta ahora|hoy|este mes]"
          - "cuánto (he|hemos|llevo) gastado [hasta ahora|hoy|este mes]"
          - "informe de (costes|costos|gastos)"
