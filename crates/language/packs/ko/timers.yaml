# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: '시간이 다 되었습니다{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}.'
