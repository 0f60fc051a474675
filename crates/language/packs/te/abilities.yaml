replies:
  hello: "నమస్కారం."
