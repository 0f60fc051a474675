# How the system is, and what it has cost.

replies:
  all_running: "Todos os meus serviços estão ativos."
  down: "Estes serviços estão parados: {{ services | listed }}."
  failing: 'Um fornecedor está com falhas, e eu {{ {"asr": "ouço", "llm": "penso", "tts": "falo"}[stage] }} com {{ provider }}.'
  amount: '{{ "0 dólares" if free else (dollars | decimal) ~ " dólares" if dollars else "menos de um centavo" }}'
  since: '{{ day }} de {{ say("times.month", month=month) }} de {{ year }}'
  cost: "Custei {{ amount }} desde {{ since }}."
  cost_unknown: "Não sei quanto custei desde {{ since }}, porque faltam preços."
  cost_in_part: "Desde {{ since }} custei {{ amount }}, mais algumas chamadas de custo desconhecido."
  to_check: "verificar os meus serviços"
  to_add_up: "calcular quanto custei"

intents:
  SystemStatus:
    data:
      - sentences:
          - "[qual [é] o] (estado|status) do sistema"
          - "qual [é] o (teu|seu) (estado|status)"
          - "como está o sistema"
          - "está tudo (a funcionar|funcionando) [bem]"
  GetCost:
    data:
      - sentences:
          - "quanto [é que] [você] [já] [me|nos] (custou|custaste) [até agora|hoje|este mês]"
          - "quanto [é que] [eu] [já] (gastei|gastamos) [até agora|hoje|este mês]"
          - "relatório de (custos|gastos)"
