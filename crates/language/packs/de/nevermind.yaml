# Taking a request back. None of these forgets a memory.

intents:
  HassNevermind:
    data:
      - sentences: ["vergiss es", "[ist] egal", "schon gut", "lass (es|gut sein)", "hat sich erledigt", "abbrechen"]
