words:
  things: [svjetl-, lamp-, vrata, prozor-, rolet-, grijanj-, termostat-, ventilator-]
  timers: [tajmer-, timer-, budilic-, podsjet-]
