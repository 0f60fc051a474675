# How the system is, and what it has cost.

replies:
  all_running: "Alle meine Dienste laufen."
  down: "Diese Dienste sind ausgefallen: {{ services | listed }}."
  failing: 'Ein Anbieter ist gestört, und ich {{ {"asr": "höre", "llm": "denke", "tts": "spreche"}[stage] }} mit {{ provider }}.'
  amount: '{{ "nichts" if free else (dollars | decimal) ~ " Dollar" if dollars else "weniger als einen Cent" }}'
  since: '{{ day }}. {{ say("times.month", month=month) }} {{ year }}'
  cost: "Seit dem {{ since }} habe ich {{ amount }} gekostet."
  cost_unknown: "Ich weiß nicht, was ich seit dem {{ since }} gekostet habe, denn es fehlen Preise."
  cost_in_part: "Seit dem {{ since }} habe ich {{ amount }} gekostet, dazu kommen Aufrufe mit unbekannten Kosten."
  to_check: "meine Dienste prüfen"
  to_add_up: "meine Kosten zusammenrechnen"

intents:
  SystemStatus:
    data:
      - sentences:
          - "[wie ist der] (systemstatus|status des systems|statusbericht)"
          - "wie ist dein status"
          - "(läuft|funktioniert) alles"
          - "laufen alle [deine] (dienste|systeme)"
  GetCost:
    data:
      - sentences:
          - "(wie viel|was) hast du [mich|uns] [bisher|heute|diesen monat] gekostet"
          - "wie viel (habe ich|haben wir) [bisher|heute|diesen monat] [für dich] ausgegeben"
          - "(kostenbericht|wie hoch sind (die bisherigen|deine) kosten)"
