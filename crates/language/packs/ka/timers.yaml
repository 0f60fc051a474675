# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'დრო ამოიწურა{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
