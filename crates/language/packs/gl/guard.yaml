words:
  things: [luz, luces, lámpada-, porta, portas, xanela-, fiestra-, persiana-, calefacción,
    termóstato, ventilador-]
  timers: [temporizador-, espertador, lémbrame]
