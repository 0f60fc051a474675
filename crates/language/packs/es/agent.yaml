replies:
  not_set_up: "No hay ningún agente configurado."
  takes_no_messages: "El agente no acepta mensajes."
  makes_no_requests: "Ningún agente puede hacer peticiones."
  unfinished: "El agente no la ha terminado."
  lost: "El agente la ha perdido."
  broke_off: "El agente se ha interrumpido o se ha quedado sin tiempo."
  refused: "El agente se ha negado."
  handed_over: "Se lo he encargado, y te avisaré cuando termine."
  busy: "El agente ya tiene {{ most }} tareas. Espera a que termine alguna."
  passed_on: "Se lo he dicho."
  no_tasks: "El agente no tiene tareas mías."
  started: "La tarea «{{ title }}» acaba de empezar."
  running: 'La tarea «{{ title }}» lleva {{ "un minuto" if minutes == 1 else minutes ~ " minutos" }} en marcha.'
  done: "La tarea «{{ title }}» ha terminado. {{ result }}"
  failed: "La tarea «{{ title }}» ha fallado. {{ result }}"
  cancelled: "La tarea «{{ title }}» se ha cancelado."
  cut_off: "La tarea «{{ title }}» se ha interrumpido. {{ result }}"
  lost_touch: "Me he reiniciado y he perdido el contacto con el agente, así que no sé si terminó. No se la he vuelto a enviar."
  waiting: 'Tiene {{ "una solicitud pendiente" if count == 1 else count ~ " solicitudes pendientes" }} de aprobación.'
  asks: "El agente pregunta: {{ summary }} Solo tú puedes permitirlo, en el panel de control o con antiphon approvals."
  to_delegate: "encargar al agente la tarea «{{ words }}»"
  to_check: "consultar las tareas del agente"
  to_tell: "decirle al agente «{{ words }}»"

expansion_rules:
  agent_it: "(al|a mi) agente"
  agent_work: "(la tarea|el agente)"

intents:
  DelegateTask:
    data:
      - sentences:
          - "(pide[le]|pedir[le]|encarga[le|r|rle]) <agent_it> [que] {text}"
          - "delega[r] (<agent_it>|en el agente|la tarea [de]) {text}"
          - "(inicia|lanza) una tarea en segundo plano [para] {text}"
  TaskStatus:
    data:
      - sentences:
          - "(cómo|qué tal) va <agent_work>"
          - "[ya] (ha terminado|terminó) <agent_work>"
          - "[cuál es el] estado (de la tarea|del agente)"
  MessageTask:
    data:
      - sentences:
          - "(di[le]|decir[le]|avisa[le]) <agent_it> [de] que {text}"
          - "(envía[le]|manda[le]) un mensaje <agent_it> {text}"
