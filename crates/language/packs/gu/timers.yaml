# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'સમય પૂરો થયો{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
