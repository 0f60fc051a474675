words:
  things: [gaism-, lamp-, durv-, logs, logu, logus, apkur-, termostat-, ventilator-]
  timers: [taimer-, modinātāj-, atgādin-]
