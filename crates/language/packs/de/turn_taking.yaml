words:
  stops: [stopp, halt, nein, warte, moment, ruhe, still, ruhig, leise sein, genug, schluss,
    abbrechen, aufhören, hör auf, hör bitte auf, hör jetzt auf, reicht, schon gut, vergiss es,
    halt die klappe, halt den mund]
  around_a_stop: [bitte, danke, jetzt, mal, sei, das, es, ist, damit, einen, kurz, zu reden]
  greetings: [hallo, he, hej, guten morgen, guten abend, guten tag, also, und, du]
  murmurs: [äh, ähm, öh, öhm]
  last_stops: [stopp, stop]
  breaths: [und, ja, so, jetzt, also, ich, ach]
  encouragement: [genau, richtig, stimmt, aha, ach so, achso, ach, verstehe, ich verstehe, gut,
    super, prima, toll, cool, schön, wow, echt, wirklich, interessant, danke, natürlich, weiter, na]
  leaning: [und, oder, aber, weil, dass, ob, wenn, als, für, von, vom, zum, zur, im, ins, am, beim,
    in, dem, den, des, der, einen, einem, einer, eine, mein, meinen, meinem, meiner, dein, unser,
    unsere, sehr, ohne, gegen, bis]
  ring_stops: [stopp, stop, stoppe, stoppen, halt, aus, ausschalten, ausmachen, abschalten,
    abstellen, beenden, ruhe, still, ruhig, genug, schluss, reicht, aufhören, hör auf,
    hör bitte auf, bin wach, bin schon wach, bin ja wach, bin ja schon wach, bin auf, bin schon auf,
    sind wach, steh auf, stehe auf, steh ja auf, steh schon auf, stehe schon auf, bin aufgestanden]
  around_a_ring_stop: [ok, okay, ja, gut, bitte, danke, jetzt, mal, doch, schon, endlich, ich, wir,
    sei, ist, es, das, den, ihn, meinen, mach, schalt, schalte, kannst du, zu klingeln, klingeln,
    guten morgen]
  ringers: [-wecker, alarm, -timer]
  timers: [-timer]
  snoozes: [schlummer-, snooz-, minute, minuten, minütchen, halbe stunde, viertelstunde, ^später$,
    noch nicht, lass mich schlafen, weiterschlafen]
