words:
  things: [llum, llums, làmpad-, porta, portes, finestr-, persian-, calefacció, termòstat,
    ventilador-]
  timers: [temporitzador-, despertador, recorda'm]
