# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: 'وقت ختم ہو گیا{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}۔'
