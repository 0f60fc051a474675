# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'समय पूरा हो गया{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}।'
