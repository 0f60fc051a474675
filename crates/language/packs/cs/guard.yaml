words:
  things: [světl-, lamp-, dveře, dveří, okn-, rolet-, žaluzi-, topení, termostat-, ventilátor-]
  timers: [časovač-, minutk-, budík-, připom-]
