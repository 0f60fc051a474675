# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'Tá an t-am istigh{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
