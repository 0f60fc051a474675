replies:
  will: "Ik zal {{ when }} {{ action }}."
  starting: "{{ when }} {{ action }}"
  lasting: "voor {{ length }} {{ action }}"
  at: "{% if date %}op {{ date }} {% endif %}om {{ clock }}"
  what_time: "Hoe laat?"
  passed: "Dat tijdstip is al voorbij, dus ik heb niets gedaan."
  no_time: "Die tijd begrijp ik niet, dus ik heb niets gedaan."
  too_far: "Ik kan hoogstens {{ days }} dagen wachten."
  too_many: "Er staan al {{ most }} opdrachten gepland. Annuleer er eerst een."
  too_risky: "Daarvoor, of voor het terugdraaien, is op dat moment goedkeuring nodig, dus ik kan het niet plannen. Ik heb niets gedaan."
  cannot_undo: "Dat zou ik daarna niet kunnen terugdraaien, dus ik heb niets gedaan."
  only_the_house: "Ik kan alleen opdrachten voor het huis uitstellen, dus ik heb niets gedaan."
  unstored: "Ik kan geplande opdrachten nu niet bijhouden. Controleer de schijf."
  failed: "Ik zou {{ action }}, maar dat is niet gelukt. {{ cause }}"
  too_late: "Home Assistant of ik stond toen uit, en nu is het te laat."
  riskier: "Daar is inmiddels toestemming voor nodig."
  unknown: "Ik werd onderbroken toen ik {{ action }} moest. Controleer of het is gebeurd."
  nothing_waits: "Er staan geen opdrachten gepland."
  in_all: "Er staan in totaal {{ count }} opdrachten gepland."
  say_which: "Er staan er meer gepland. Zeg “annuleer de geplande opdracht voor” en een naam, of “annuleer alle geplande opdrachten”."
  none_fits: "Zo'n opdracht staat niet gepland."
  under_way: "Het is te laat om dat te annuleren."
  cancelled: "Geannuleerd: {{ action }}."
  cancelled_many: "Ik heb {{ count }} opdrachten geannuleerd."
  listing: "de geplande opdrachten opnoemen"
  cancelling: "de geplande opdracht{% if about %} voor {{ about }}{% endif %} annuleren"

words:
  keeping: ["laat", "houd", "hou"]
  then: ["en dan", "en daarna", "daarna"]
  now: ["nu", "meteen"]
  repeating: ["elke", "iedere"]
  taking_back: ["annuleer", "annuleren", "annuleer dat", "laat maar", "vergeet het", "toch niet", "doe maar niet"]

lists:
  later_for:
    values:
      - {in: "[voor|gedurende] [ongeveer] {length} [lang]", out: true}
  later_after:
    values:
      - {in: "{length} later", out: true}
  later_wait:
    values:
      - {in: "wacht {length} [en] [dan]", out: true}
  later_answer:
    values:
      - {in: "[om|rond] {clock} [{part}]", out: true}

expansion_rules:
  later_kind: "(geplande|uitgestelde|wachtende)"
  later_cancel: "(annuleer|verwijder|wis)"

intents:
  HomeWaiting:
    data:
      - sentences:
          - "(wat staat er|staat er iets) [nog] gepland"
          - "welke (opdrachten|acties) (staan|zijn) [er] [nog] gepland"
          - "(noem de|wat zijn de|zijn er) <later_kind> (opdrachten|acties)"
  HomeCancel:
    data:
      - sentences:
          - "<later_cancel> de <later_kind> (opdracht|actie) [(voor|van) {text:about}]"
      - sentences:
          - "<later_cancel> (alle|de) <later_kind> (opdrachten|acties)"
        slots: {all: true}
