words:
  things: [valo, valot, valoja, valon, -lamppu, ovi, oven, ovet, ikkun-, verho-, lämmity-,
    termostaat-, tuulet-]
  timers: [ajasti-, herätys-, muistut-]
