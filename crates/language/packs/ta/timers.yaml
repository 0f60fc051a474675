# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'நேரம் முடிந்தது{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
