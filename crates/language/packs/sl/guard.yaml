words:
  things: [luč, luči, svetil-, vrata, okn-, rolet-, ogrevanj-, termostat-, ventilator-]
  timers: [časovnik-, budilk-, opomni-]
