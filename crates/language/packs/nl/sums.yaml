# Arithmetic, conversions and the time elsewhere. The German file explains the sections.

replies:
  which_sum: "Wat moet ik uitrekenen?"
  which_word: "Welk woord?"
  which_place: "Voor welke plaats?"
  cannot: "Dat kan ik niet uitrekenen."
  to_work_out: "‘{{ words }}’ uitrekenen"
  is: "{{ asked }} is {{ 'ongeveer ' if about }}{{ value }}{{ ' procent' if percent }}."
  share: "{{ part }} van {{ whole }}"
  measure: "{{ digits }} {{ one if size == 1 else many }}"
  converted: "{{ asked }} is {{ 'ongeveer ' if about }}{{ value }}."
  by_zero: "{{ asked }} heeft geen uitkomst, want je kunt niet door nul delen."
  too_large: "{{ asked }} is te groot om uit te spreken."
  too_small: "{{ asked }} is te klein om uit te spreken."
  not_real: "{{ asked }} heeft geen uitkomst in de reële getallen."
  elsewhere: "{{ there }}{{ ' (' ~ taken ~ ')' if taken }} is het {{ clock }}{{ ', ' ~ date if date }}."

roles:
  asking: [hoeveel, wat, is, zijn, maakt, heeft, zitten er, gaan er, zit er, bereken, berekenen,
    reken, uitrekenen, omrekenen, om, uit, zet]
  plus: [plus, en]
  minus: [min, minus]
  times: [keer, maal, x, vermenigvuldigd met]
  over: [gedeeld door]
  power: [tot de macht]
  squared: [in het kwadraat, kwadraat]
  cubed: [tot de derde, tot de derde macht]
  square: [het kwadraat van]
  root: [de wortel van, wortel van, de wortel uit, wortel uit, wortel, de vierkantswortel van]
  cube_root: [de derdemachtswortel van]
  half: [de helft van]
  double: [het dubbele van]
  percent: [procent]
  of: [van]
  what_percent: [hoeveel procent, welk percentage]
  in: [in, naar, in de, in het, op]
  what_time: [hoe laat is het, hoe laat is het nu]

numbers:
  "0.5": [een halve, een half]
  "1.5": [anderhalf, anderhalve]

scales:
  "100": [honderd]
  "1000": [duizend]
  "1000000": [miljoen]
  "1000000000": [miljard]

units:
  millimeter: [millimeter, millimeter, millimeters, mm]
  centimeter: [centimeter, centimeter, centimeters, cm]
  meter: [meter, meter, meters, m]
  kilometer: [kilometer, kilometer, kilometers, km]
  inch: [inch, inch, inches, duim]
  foot: [voet, voet, feet]
  yard: [yard, yard, yards]
  mile: [mijl, mijl, mijlen]
  nautical mile: [zeemijl, zeemijl]
  milligram: [milligram, milligram, mg]
  gram: [gram, gram, g]
  kilogram: [kilogram, kilogram, kilo, kg]
  tonne: [ton, ton]
  ounce: [ounce, ounce, ounces, oz]
  pound: [Engelse pond, Engelse pond, pound, pounds, lb, lbs]
  500 gram: [Nederlands pond, Nederlandse pond, pond]
  100 gram: [ons, ons]
  milliliter: [milliliter, milliliter, milliliters, ml]
  centiliter: [centiliter, centiliter, cl]
  deciliter: [deciliter, deciliter, dl]
  liter: [liter, liter, liters, l]
  5 milliliter: [theelepel, theelepels]
  15 milliliter: [eetlepel, eetlepels]
  us cup: [Amerikaanse cup, Amerikaanse cups, cup, cups]
  us gallon: [Amerikaanse gallon, Amerikaanse gallon, gallon, gallons]
  square meter: [vierkante meter, vierkante meter]
  square foot: [vierkante voet, vierkante voet]
  hectare: [hectare, hectare]
  kph: [kilometer per uur, kilometer per uur, km/u, km/h]
  mph: [mijl per uur, mijl per uur, mph]
  knot: [knoop, knopen]
  second: [seconde, seconden]
  minute: [minuut, minuten]
  hour: [uur, uur, uren]
  day: [dag, dagen]
  week: [week, weken]
  year: [jaar, jaar, jaren]
  celsius: [graad Celsius, graden Celsius, Celsius, °C, graad, graden]
  fahrenheit: [graad Fahrenheit, graden Fahrenheit, Fahrenheit, °F]
  kelvin: [kelvin, kelvin]
  kilowatt: [kilowatt, kilowatt, kW]
  735.49875 watt: [pk, pk]
  kilocalorie: [kilocalorie, kilocalorieën, calorieën, kcal]
  kilojoule: [kilojoule, kilojoule, kJ]
  bar: [bar, bar]
  psi: [PSI, PSI]

places:
  Tokyo: [Tokio]
  London: [Londen]
  Beijing: [Peking]
  Moscow: [Moskou]
  Lisbon: [Lissabon]
  Paris: [Parijs]
  Berlin: [Berlijn]
  Vienna: [Wenen]
  Athens: [Athene]
  Cape Town: [Kaapstad]
  Mexico City: [Mexico-Stad]
  Germany: [Duitsland]
  France: [Frankrijk]
  Spain: [Spanje]
  Italy: [Italië]
  Netherlands: [Nederland]
  England: [Engeland]
  Greece: [Griekenland]
  Turkey: [Turkije]
  Russia: [Rusland]
  Morocco: [Marokko]
  South Africa: [Zuid-Afrika]
  Australia: [Australië]
  New Zealand: [Nieuw-Zeeland]
  United States: [Verenigde Staten]
  California: [Californië]
  Brazil: [Brazilië]
  Argentina: [Argentinië]
