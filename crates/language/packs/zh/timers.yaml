# Model-written. Home Assistant has this language's other replies about timers.
replies:
  timer_rings: '时间到了{{ ": " ~ label if label }}{{ " (" ~ time ~ ")" if is_late }}。'
