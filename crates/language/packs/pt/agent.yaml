replies:
  not_set_up: "Não há nenhum agente configurado."
  takes_no_messages: "O agente não aceita mensagens."
  makes_no_requests: "Nenhum agente pode fazer pedidos."
  unfinished: "O agente não a terminou."
  lost: "O agente já não a encontra."
  broke_off: "O agente parou, ou ficou sem tempo."
  refused: "O agente recusou."
  handed_over: "Já passei a tarefa, e aviso quando terminar."
  busy: "O agente já tem {{ most }} tarefas. Espere que uma termine."
  passed_on: "Já dei o recado."
  no_tasks: "O agente não tem tarefas minhas."
  started: "A tarefa “{{ title }}” acabou de começar."
  running: 'A tarefa “{{ title }}” está em curso há {{ "um minuto" if minutes == 1 else minutes ~ " minutos" }}.'
  done: "A tarefa “{{ title }}” terminou. {{ result }}"
  failed: "A tarefa “{{ title }}” falhou. {{ result }}"
  cancelled: "A tarefa “{{ title }}” foi cancelada."
  cut_off: "A tarefa “{{ title }}” foi interrompida. {{ result }}"
  lost_touch: "Reiniciei e perdi a ligação ao agente, por isso não sei se ele terminou. Não voltei a enviar a tarefa."
  waiting: 'Tem {{ "um pedido" if count == 1 else count ~ " pedidos" }} à espera de aprovação.'
  asks: "O agente pergunta: {{ summary }} Só você pode permitir, no painel ou com antiphon approvals."
  to_delegate: "dar ao agente a tarefa “{{ words }}”"
  to_check: "verificar as tarefas do agente"
  to_tell: "dizer ao agente “{{ words }}”"

expansion_rules:
  agent_it: "(ao|para o|pro) [meu] agente"
  agent_work: "(a tarefa|o agente)"

intents:
  DelegateTask:
    data:
      - sentences:
          - "(pede|peça|pedir) <agent_it> [para|que] {text}"
          - "(diz|diga|dizer) <agent_it> para {text}"
          - "(delega[r]|delegue) (<agent_it>|no agente|a tarefa [de]) {text}"
          - "inici(a|e|ar) uma tarefa em segundo plano [para] {text}"
  TaskStatus:
    data:
      - sentences:
          - "como (vai|está [indo]) <agent_work>"
          - "<agent_work> já (terminou|acabou)"
          - "[qual [é] o] (estado|status) (da tarefa|do agente)"
  MessageTask:
    data:
      - sentences:
          - "((diz|diga|dizer) <agent_it>|avis(a|e|ar) o agente [de]) que {text}"
          - "(envi|mand)(a|e|ar) uma mensagem <agent_it> {text}"
