replies:
  not_set_up: "Aucun agent n'est configuré."
  takes_no_messages: "L'agent n'accepte pas de messages."
  makes_no_requests: "Aucun agent ne peut faire de demandes."
  unfinished: "L'agent ne l'a pas terminée."
  lost: "L'agent l'a perdue."
  broke_off: "L'agent s'est interrompu, ou a manqué de temps."
  refused: "L'agent a refusé."
  handed_over: "C'est transmis. Je te préviendrai quand ce sera terminé."
  busy: "L'agent a déjà {{ most }} tâches. Attends que l'une d'elles se termine."
  passed_on: "J'ai transmis le message."
  no_tasks: "L'agent n'a aucune tâche de ma part."
  started: "La tâche « {{ title }} » vient de commencer."
  running: 'La tâche « {{ title }} » est en cours depuis {{ "une minute" if minutes == 1 else minutes ~ " minutes" }}.'
  done: "La tâche « {{ title }} » est terminée. {{ result }}"
  failed: "La tâche « {{ title }} » a échoué. {{ result }}"
  cancelled: "La tâche « {{ title }} » a été annulée."
  cut_off: "La tâche « {{ title }} » a été interrompue. {{ result }}"
  lost_touch: "J'ai redémarré et perdu le contact avec l'agent, donc je ne sais pas s'il a terminé. Je ne lui ai pas renvoyé la tâche."
  waiting: '{{ "Une demande attend" if count == 1 else count ~ " demandes attendent" }} une autorisation.'
  asks: "L'agent demande : {{ summary }} Il n'y a que toi qui puisses l'autoriser, dans le cockpit ou avec antiphon approvals."
  to_delegate: "confier à l'agent la tâche « {{ words }} »"
  to_check: "vérifier les tâches de l'agent"
  to_tell: "dire à l'agent « {{ words }} »"

expansion_rules:
  agent_it: "à (l'|mon) agent"
  agent_work: "(la tâche|l'agent)"

intents:
  DelegateTask:
    data:
      - sentences:
          - "(demande[r|z]|dis|dire) <agent_it> (de|d') {text}"
          - "(confie[r]|délègue|déléguer) <agent_it> [la tâche (de|d'|suivante)] {text}"
          - "lance[r] une tâche (de fond|en arrière-plan) [pour] {text}"
  TaskStatus:
    data:
      - sentences:
          - "(où en est|comment avance) <agent_work>"
          - "[est-ce que] (la tâche est [elle] (terminée|finie)|l'agent a [t-il] (terminé|fini))"
          - "[quel est l'] état de <agent_work>"
  MessageTask:
    data:
      - sentences:
          - "(dis|dire|dites|signale[r]) <agent_it> (que|qu') {text}"
          - "(envoie|envoyer) un message <agent_it> {text}"
