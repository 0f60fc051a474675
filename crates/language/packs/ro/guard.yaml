words:
  things: [lumin-, lamp-, bec-, ușa, ușile, fereastr-, jaluzel-, încălzir-, termostat-, ventilator-]
  timers: [temporizator-, cronometr-, amintește-]
