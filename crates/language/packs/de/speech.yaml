voice: de_DE-thorsten-medium
ordinal_dots: true
words:
  abbreviations: [bzw, ca, Dr, Prof, Hr, Fr, Nr, St, Str, Tel, vgl, ggf, evtl, inkl, exkl, zzgl,
    sog, bspw, insb, max, mind, Mio, Mrd, Abs, Kap, Dipl, Ing, geb, gem, lt, Bd, ehem, allg, eigtl]
  before_ordinals: [der, die, das, dem, den, des, am, im, zum, zur, vom, beim, ins, ans, ein, eine,
    einem, einen, einer, eines, mein, meine, meinem, meinen, meiner, meines, dein, deine, deinem,
    deinen, deiner, deines, seine, seinem, seinen, seiner, seines, ihr, ihre, ihrem, ihren, ihrer,
    ihres, unser, unsere, unserem, unseren, unserer, euer, eure, eurem, euren, eurer, jede, jeder,
    jedes, jedem, jeden, diese, dieser, dieses, diesem, diesen]
  after_ordinals: [Januar, Jänner, Februar, März, April, Mai, Juni, Juli, August, September,
    Oktober, November, Dezember, Jahrhundert, Jahrhunderts, Geburtstag, Stock, Etage, Platz, Klasse,
    Advent, Liga, Bundesliga, Weltkrieg]
