replies:
  not_set_up: "Es ist kein Hintergrund-Agent eingerichtet."
  takes_no_messages: "Der Agent nimmt keine Nachrichten an."
  makes_no_requests: "Kein Agent kann Anfragen stellen."
  unfinished: "Der Agent hat sie nicht abgeschlossen."
  lost: "Der Agent hat sie verloren."
  broke_off: "Der Agent hat abgebrochen, oder die Zeit ist abgelaufen."
  refused: "Der Agent hat abgelehnt."
