# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'సమయం ముగిసింది{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
