# Arithmetic, conversions and the time elsewhere. The German file explains the sections.

replies:
  which_sum: "Que dois-je calculer ?"
  which_word: "Quel mot ?"
  which_place: "Pour quel lieu ?"
  cannot: "Je ne peux pas calculer cela."
  to_work_out: "calculer « {{ words }} »"
  is: "{{ asked }} égale {{ 'environ ' if about }}{{ value }}{{ ' pour cent' if percent }}."
  share: "{{ part }} sur {{ whole }}"
  measure: "{{ digits }} {{ one if size < 2 else many }}"
  converted: "{{ asked }} {{ 'fait' if size < 2 else 'font' }} {{ 'environ ' if about }}{{ value }}."
  by_zero: "{{ asked }} n'a pas de résultat, car on ne peut pas diviser par zéro."
  too_large: "{{ asked }} donne un nombre trop grand pour être dit."
  too_small: "{{ asked }} donne un nombre trop petit pour être dit."
  not_real: "{{ asked }} n'a pas de résultat parmi les nombres réels."
  elsewhere: "{{ there }}{{ ' (' ~ taken ~ ')' if taken }}, il est {{ clock }}{{ ', ' ~ date if date }}."

roles:
  asking: [combien, combien de, combien d', combien y a-t-il de, combien y a-t-il d', font, fait,
    ça fait, vaut, valent, égale, égal, est, c'est, quel est, quelle est, que, représente,
    représentent, calcule, calculer, convertis, convertir, dis-moi, me dire]
  plus: [plus]
  minus: [moins]
  times: [fois, x, multiplié par]
  over: [divisé par, sur]
  power: [puissance, à la puissance, exposant]
  squared: [au carré]
  cubed: [au cube]
  square: [le carré de]
  root: [la racine carrée de, racine carrée de, la racine de, racine de]
  cube_root: [la racine cubique de, racine cubique de]
  half: [la moitié de]
  double: [le double de]
  percent: [pour cent]
  of: [de]
  what_percent: [quel pourcentage, combien de pour cent]
  in: [en, dans, à, au, aux]
  what_time: [quelle heure est-il, il est quelle heure, quelle heure il est]

numbers:
  "0.5": [un demi, une demi]
  "1.5": [un et demi]

scales:
  "1000": [mille]
  "1000000": [million, millions]
  "1000000000": [milliard, milliards]

units:
  millimeter: [millimètre, millimètres, mm]
  centimeter: [centimètre, centimètres, cm]
  meter: [mètre, mètres, m]
  kilometer: [kilomètre, kilomètres, km]
  inch: [pouce, pouces]
  foot: [pied, pieds]
  yard: [yard, yards]
  mile: [mile, miles]
  nautical mile: [mille marin, milles marins]
  milligram: [milligramme, milligrammes, mg]
  gram: [gramme, grammes, g]
  kilogram: [kilogramme, kilogrammes, kilo, kilos, kg]
  tonne: [tonne, tonnes]
  ounce: [once, onces, oz]
  pound: [livre anglaise, livres anglaises, livre, livres, lb]
  milliliter: [millilitre, millilitres, ml]
  centiliter: [centilitre, centilitres, cl]
  deciliter: [décilitre, décilitres, dl]
  liter: [litre, litres, l]
  5 milliliter: [cuillère à café, cuillères à café]
  15 milliliter: [cuillère à soupe, cuillères à soupe]
  us cup: [tasse américaine, tasses américaines, cup, cups]
  us gallon: [gallon américain, gallons américains, gallon, gallons]
  square meter: [mètre carré, mètres carrés]
  square foot: [pied carré, pieds carrés]
  hectare: [hectare, hectares]
  kph: [kilomètre par heure, kilomètres par heure, kilomètres-heure, kilomètres à l'heure, km/h]
  mph: [mile par heure, miles par heure, mph]
  knot: [nœud, nœuds]
  second: [seconde, secondes]
  minute: [minute, minutes]
  hour: [heure, heures]
  day: [jour, jours, journée]
  week: [semaine, semaines]
  year: [an, ans, année, années]
  celsius: [degré Celsius, degrés Celsius, Celsius, °C, degré, degrés]
  fahrenheit: [degré Fahrenheit, degrés Fahrenheit, Fahrenheit, °F]
  kelvin: [kelvin, kelvins]
  kilowatt: [kilowatt, kilowatts, kW]
  735.49875 watt: [cheval-vapeur, chevaux, ch]
  kilocalorie: [kilocalorie, kilocalories, calories, kcal]
  kilojoule: [kilojoule, kilojoules, kJ]
  bar: [bar, bars]
  psi: [PSI, PSI]

places:
  London: [Londres]
  Beijing: [Pékin]
  Moscow: [Moscou]
  Lisbon: [Lisbonne]
  Vienna: [Vienne]
  Athens: [Athènes]
  Cairo: [Caire]
  Cape Town: [Cap]
  Singapore: [Singapour]
  Germany: [Allemagne]
  Spain: [Espagne]
  Italy: [Italie]
  Netherlands: [Pays-Bas]
  England: [Angleterre]
  Greece: [Grèce]
  Turkey: [Turquie]
  Russia: [Russie]
  Morocco: [Maroc]
  South Africa: [Afrique du Sud]
  India: [Inde]
  China: [Chine]
  Japan: [Japon]
  Thailand: [Thaïlande]
  Australia: [Australie]
  New Zealand: [Nouvelle-Zélande]
  United States: [États-Unis]
  California: [Californie]
  Mexico: [Mexique]
  Brazil: [Brésil]
  Argentina: [Argentine]
