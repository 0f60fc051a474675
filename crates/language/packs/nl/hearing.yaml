words:
  negations: [nee, geen, noch]
  raising: [aan, open, openen, omhoog, start, hervat, activeer, ontgrendel, verhoog, aanzetten, aandoen,
    feller, harder, warmer, hoger, meer, volgende]
  lowering: [uit, dicht, sluit, sluiten, omlaag, stop, pauzeer, annuleer, deactiveer, vergrendel, verlaag,
    uitzetten, uitdoen, zachter, kouder, lager, minder, vorige]
  telling: [hij, zij, was, waren, heb, heeft, hebben, had, werd, deed, gisteren]
  past: [ge-, -te, -ten, -de, -den, -gezet]
