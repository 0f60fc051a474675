# Taking a request back. None of these forgets a memory.

intents:
  HassNevermind:
    data:
      - sentences: ["(esquece|esqueça) [lá]", "deix(a|e) ([pra|para] lá|estar)", "não (importa|interessa)", "cancela [isso]"]
