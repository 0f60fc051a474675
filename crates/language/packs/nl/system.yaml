# How the system is, and what it has cost.

replies:
  all_running: "Al mijn diensten draaien."
  down: "Deze diensten zijn uitgevallen: {{ services | listed }}."
  failing: 'Een aanbieder heeft een storing, en ik {{ {"asr": "luister", "llm": "denk", "tts": "spreek"}[stage] }} met {{ provider }}.'
  amount: '{{ "niets" if free else (dollars | decimal) ~ " dollar" if dollars else "minder dan een cent" }}'
  since: '{{ day }} {{ say("times.month", month=month) }} {{ year }}'
  cost: "Sinds {{ since }} heb ik {{ amount }} gekost."
  cost_unknown: "Ik weet niet wat ik sinds {{ since }} heb gekost, want er ontbreken prijzen."
  cost_in_part: "Sinds {{ since }} heb ik {{ amount }} gekost, plus aanroepen waarvan de kosten onbekend zijn."
  to_check: "mijn diensten controleren"
  to_add_up: "mijn kosten optellen"

intents:
  SystemStatus:
    data:
      - sentences:
          - "[wat is de] (systeemstatus|status van het systeem)"
          - "wat is (je|jouw) status"
          - "(werkt|draait) alles [goed|nog]"
  GetCost:
    data:
      - sentences:
          - "(hoeveel|wat) heb je [me|mij|ons] [tot nu toe|vandaag|deze maand] gekost"
          - "hoeveel (heb ik|hebben we) [tot nu toe|vandaag|deze maand] uitgegeven"
          - "kosten(overzicht|rapport)"
