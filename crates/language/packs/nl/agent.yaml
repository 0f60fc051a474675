replies:
  not_set_up: "Er is geen agent ingesteld."
  takes_no_messages: "De agent neemt geen berichten aan."
  makes_no_requests: "Geen enkele agent kan verzoeken doen."
  unfinished: "De agent heeft hem niet afgemaakt."
  lost: "De agent is hem kwijt."
  broke_off: "De agent is gestopt, of de tijd was op."
  refused: "De agent heeft geweigerd."
  handed_over: "Ik heb het doorgegeven en laat het je weten als het klaar is."
  busy: "De agent heeft al {{ most }} taken. Wacht tot er een klaar is."
  passed_on: "Ik heb het doorgegeven."
  no_tasks: "De agent heeft geen taken van mij."
  started: "De taak ‘{{ title }}’ is net begonnen."
  running: 'De taak ‘{{ title }}’ loopt al {{ minutes }} {{ "minuut" if minutes == 1 else "minuten" }}.'
  done: "De taak ‘{{ title }}’ is klaar. {{ result }}"
  failed: "De taak ‘{{ title }}’ is mislukt. {{ result }}"
  cancelled: "De taak ‘{{ title }}’ is geannuleerd."
  cut_off: "De taak ‘{{ title }}’ is onderbroken. {{ result }}"
  lost_touch: "Ik ben opnieuw gestart en het contact met de agent kwijtgeraakt, dus ik weet niet of hij klaar is. Ik heb de taak niet opnieuw gestuurd."
  waiting: 'Er {{ "wacht één verzoek" if count == 1 else "wachten " ~ count ~ " verzoeken" }} op goedkeuring.'
  asks: "De agent vraagt: {{ summary }} Alleen jij kunt dat toestaan, in de cockpit of met antiphon approvals."
  to_delegate: "de agent de taak ‘{{ words }}’ geven"
  to_check: "de taken van de agent nakijken"
  to_tell: "‘{{ words }}’ aan de agent doorgeven"

expansion_rules:
  agent_it: "(de|mijn) [achtergrond]agent"
  agent_work: "de [achtergrond](taak|agent)"

intents:
  DelegateTask:
    data:
      - sentences:
          - "(vraag [aan]|laat) <agent_it> [om] {text}"
          - "geef <agent_it> de (taak|opdracht) [om] {text}"
          - "(delegeer [aan <agent_it>]|start een achtergrondtaak [om]) {text}"
        slots: {not_first: [niet, niets, met rust, maar]}
  TaskStatus:
    data:
      - sentences:
          - "hoe ((gaat|staat) het met|ver is) <agent_work>"
          - "is <agent_work> [al] (klaar|af)"
          - "[wat is de] status van <agent_work>"
  MessageTask:
    data:
      - sentences:
          - "(zeg tegen|vertel) <agent_it> {text}"
          - "(laat <agent_it> weten|stuur <agent_it> een bericht) {text}"
        slots: {not_first: [niet, niets]}
