words:
  things: [tuli, tuled, valgus-, lamp, lambi-, uks, ukse-, aken, akna-, küte, termostaa-,
    ventilaator-]
  timers: [taimer-, äratus-, meeldetulet-]
