# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'Lejárt az idő{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
