replies:
  not_set_up: "No hay ningún agente configurado."
  takes_no_messages: "El agente no acepta mensajes."
  makes_no_requests: "Ningún agente puede hacer peticiones."
  unfinished: "El agente no la ha terminado."
  lost: "El agente la ha perdido."
  broke_off: "El agente se ha interrumpido o se ha quedado sin tiempo."
  refused: "El agente se ha negado."
