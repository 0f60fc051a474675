words:
  things: [-lampa, -lampan, -lampor, -lamporna, ljuset, belysning-, -dörr, -dörren, fönst-,
    persienn-, värmen, termostat-, fläkt-]
  timers: [timer-, väckarklocka-, påminn-]
