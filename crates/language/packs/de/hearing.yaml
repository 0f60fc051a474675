words:
  negations: [nein, kein-, weder]
  raising: [an, ein, auf, hoch, rauf, öffne-, start-, aktivier-, entsperr-, entriegel-, erhöh-,
    anmachen, einschalten, anschalten, aufmachen, aufschließen, heller, lauter, wärmer, höher, mehr, nächst-]
  lowering: [aus, zu, ab, runter, schließ-, stopp-, pausier-, deaktivier-, sperr-, verriegel-, senk-,
    ausmachen, ausschalten, abschalten, zumachen, abschließen, dunkler, leiser, kälter, niedriger, weniger, vorherig-]
  telling: [er, war, waren, hat, habe, hab, haben, hatte, wurde, gestern, vorhin, schon]
  past: [ge-, -te, -ten, -iert, -geschaltet, -gemacht]
