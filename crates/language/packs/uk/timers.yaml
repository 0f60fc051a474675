# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'Час вийшов{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
