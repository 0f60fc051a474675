replies:
  not_set_up: "Não há nenhum agente configurado."
  takes_no_messages: "O agente não aceita mensagens."
  makes_no_requests: "Nenhum agente pode fazer pedidos."
  unfinished: "O agente não a terminou."
  lost: "O agente já não a encontra."
  broke_off: "O agente parou, ou ficou sem tempo."
  refused: "O agente recusou."
