# How the system is, and what it has cost.

replies:
  all_running: "All of my services are running."
  down: 'These services are down: {{ services | join(", ") }}.'
  failing: 'A provider is failing, and I {{ {"asr": "hear", "llm": "think", "tts": "speak"}[stage] }} with {{ provider }}.'
  # `dollars` is such as "1.20", and is missing for less than a cent.
  amount: '{{ "nothing" if free else "$" ~ dollars if dollars else "less than a cent" }}'
  since: '{{ say("times.month", month=month) }} {{ day }}, {{ year }}'
  cost: "I have cost {{ amount }} since {{ since }}."
  cost_unknown: "I do not know what I have cost since {{ since }}, as prices are missing."
  cost_in_part: "Since {{ since }} I have cost {{ amount }}, plus some calls of unknown cost."
  # Each follows "Shall I".
  to_check: "check my services"
  to_add_up: "add up what I have cost"

expansion_rules:
  system_what_is: "(what is|tell me|give me|do you know|check)"
  system_so_far: "[so far] [today|this month]"

intents:
  SystemStatus:
    data:
      - sentences:
          - "[<system_what_is>] [your] [system] status [report|check]"
          - "how is the system [doing|running]"
          - "is everything (working|running) [okay|properly]"
          - "are all systems (working|running|okay)"
  GetCost:
    data:
      - sentences:
          - "how much [money] (have|did) (i|we|you) (spent|spend) <system_so_far>"
          - "how much (has|have|does|did|is) (this [conversation]|you) (cost|costing) [me|us] <system_so_far>"
          - "<system_what_is> (the|my|our|your) (usage|spending) <system_so_far>"
          - "<system_what_is> the [total] cost (so far|today|this month)"
          - "(cost|usage) report"
