words:
  things: [lys, lyset, lysene, -lampe, -lampen, -lampa, -dør, -døren, -døra, vindu-, gardin-,
    varmen, termostat-, vifte-]
  timers: [timer-, nedtelling-, vekkerklokke-, påminn-]
