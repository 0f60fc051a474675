# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'Ο χρόνος τελείωσε{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
