# Taking a request back. None of these forgets a memory.

intents:
  HassNevermind:
    data:
      - sentences: ["laat maar [zitten]", "vergeet het [maar]", "[het] maakt niet uit", "hoeft niet [meer]", "annuleer [dat]"]
