replies:
  not_set_up: "Es ist kein Hintergrund-Agent eingerichtet."
  takes_no_messages: "Der Agent nimmt keine Nachrichten an."
  makes_no_requests: "Kein Agent kann Anfragen stellen."
  unfinished: "Der Agent hat sie nicht abgeschlossen."
  lost: "Der Agent hat sie verloren."
  broke_off: "Der Agent hat abgebrochen, oder die Zeit ist abgelaufen."
  refused: "Der Agent hat abgelehnt."
  handed_over: "Ich habe das weitergegeben und sage dir Bescheid, wenn es fertig ist."
  busy: "Der Agent hat schon {{ most }} Aufgaben. Warte, bis eine fertig ist."
  passed_on: "Ich habe es ausgerichtet."
  no_tasks: "Der Agent hat keine Aufgaben von mir."
  started: "Die Aufgabe „{{ title }}“ hat gerade begonnen."
  running: 'Die Aufgabe „{{ title }}“ läuft seit {{ "einer Minute" if minutes == 1 else minutes ~ " Minuten" }}.'
  done: "Die Aufgabe „{{ title }}“ ist erledigt. {{ result }}"
  failed: "Die Aufgabe „{{ title }}“ ist fehlgeschlagen. {{ result }}"
  cancelled: "Die Aufgabe „{{ title }}“ wurde abgebrochen."
  cut_off: "Die Aufgabe „{{ title }}“ wurde unterbrochen. {{ result }}"
  lost_touch: "Ich wurde neu gestartet und habe den Kontakt zum Agenten verloren. Ob er fertig geworden ist, weiß ich nicht. Ich habe die Aufgabe nicht noch einmal gesendet."
  waiting: '{{ "Eine Anfrage wartet" if count == 1 else count ~ " Anfragen warten" }} auf Freigabe.'
  asks: "Der Agent fragt: {{ summary }} Nur du kannst das erlauben, im Cockpit oder mit antiphon approvals."
  to_delegate: "dem Agenten die Aufgabe „{{ words }}“ geben"
  to_check: "nach den Aufgaben des Agenten sehen"
  to_tell: "dem Agenten „{{ words }}“ ausrichten"

expansion_rules:
  agent_it: "(den|dem|meinen|meinem) [hintergrund]agenten"
  agent_work: "(die [hintergrund]aufgabe|der [hintergrund]agent)"

intents:
  DelegateTask:
    data:
      - sentences:
          - "(bitte|beauftrag[e]|lass) <agent_it> {text}"
          - "sag[e] <agent_it> er soll {text}"
          - "gib <agent_it> (die aufgabe|den auftrag) {text}"
          - "(delegier[e] [an <agent_it>]|start[e] eine hintergrundaufgabe) {text}"
        slots: {not_first: [nicht, in ruhe]}
  TaskStatus:
    data:
      - sentences:
          - "wie (läuft|weit ist) <agent_work>"
          - "ist <agent_work> [schon] (fertig|erledigt)"
          - "was macht <agent_work>"
          - "[wie ist der] (status|stand) (der aufgabe|des agenten)"
  MessageTask:
    data:
      - sentences:
          - "(sag[e]|schreib[e]) <agent_it> {text}"
          - "(richte <agent_it> aus|teil[e] <agent_it> mit) {text}"
        slots: {not_first: [nicht, nichts]}
