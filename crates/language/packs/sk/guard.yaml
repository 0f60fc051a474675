words:
  things: [svetl-, lamp-, dvere, dverí, okn-, rolet-, žalúzi-, kúrenie, termostat-, ventilátor-]
  timers: [časovač-, budík-, pripom-]
