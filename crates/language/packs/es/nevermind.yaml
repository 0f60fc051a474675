# Taking a request back. None of these forgets a memory.

intents:
  HassNevermind:
    data:
      - sentences: ["olvídalo", "olvídate", "déjalo [estar]", "no importa", "da igual", "cancela [eso]"]
