# Taking a request back. None of these forgets a memory.

intents:
  HassNevermind:
    data:
      - sentences: ["laisse[z] tomber", "oublie", "peu importe", "(ce n'est|c'est) pas grave", "annule [ça]", "tant pis"]
