words:
  things: [światł-, lamp-, drzwi, okn-, rolet-, ogrzewani-, termostat-, wentylator-]
  timers: [minutnik-, timer-, budzik-, przypomn-]
