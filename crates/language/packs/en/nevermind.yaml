# Taking a request back. None of these forgets a memory.

intents:
  HassNevermind:
    data:
      - sentences: ["never mind [that|it]", "forget [about] it", "cancel [that]", "it does not matter"]
