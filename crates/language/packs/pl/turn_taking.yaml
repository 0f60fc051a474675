words:
  stops: [przestań, cisza, cicho, dość, wystarczy, czekaj, poczekaj, nie]
  around_a_stop: [proszę, poproszę, dziękuję, dzięki]
