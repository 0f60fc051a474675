# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'Waktu habis{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
