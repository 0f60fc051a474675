# The words that tell one fact from another. The English file says what each list is for.

words:
  common: [aber, alle, alles, als, am, an, auch, auf, aus, bei, bin, bist, bitte, da, das, dass, dein,
    deine, dem, den, der, des, dich, die, dir, du, ein, eine, einem, einen, einer, eines, er, es, etwas,
    für, gesagt, habe, haben, hast, hat, ich, ihr, im, in, ist, kann, mal, mein, meine, meinem, meinen,
    meiner, meines, mich, mir, mit, nach, nicht, noch, oder, sich, sie, sind, über, um, und, uns, unser,
    unsere, unserem, unseren, unserer, vom, von, wann, war, waren, warum, was, weißt, welche, welcher,
    welches, wem, wen, wer, wie, wir, wo, zu, zum, zur]
  naming: [name, namen, heißt, heisst, heiße]
  own_name: [mein name, ich heiße, nenn mich]
  endings: [en, er, es, e, "n", s]
  pointing: [das, dass, es, dies, dieses, mich, mir, dir, uns, ich, du, der, die, den, dem, ein, eine,
    etwas, was, alles, bitte, mal, doch, auf, nach, über, davon, dazu, danach, gut]
  asides: [bitte, mal, doch, einfach, äh, ähm]
  lead_ins: [nach]
