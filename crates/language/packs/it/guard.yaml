words:
  things: [luce, luci, lampad-, porta, finestr-, tapparell-, riscaldamento, termostato, ventilatore]
  timers: [timer, sveglia, promemoria, ricordami]
