# Arithmetic, conversions and the time elsewhere.

# `asked` repeats the question, `about` means that `value` was rounded, and `size` is an amount.
replies:
  which_sum: "Was soll ich ausrechnen?"
  which_word: "Welches Wort?"
  which_place: "Für welchen Ort?"
  cannot: "Das kann ich nicht ausrechnen."
  to_work_out: "„{{ words }}“ ausrechnen"
  is: "{{ asked }} ist {{ 'etwa ' if about }}{{ value }}{{ ' Prozent' if percent }}."
  share: "{{ part }} von {{ whole }}"
  measure: "{{ digits }} {{ one if size == 1 else many }}"
  converted: "{{ asked }} {{ 'ist' if size == 1 else 'sind' }} {{ 'etwa ' if about }}{{ value }}."
  by_zero: "{{ asked }} hat kein Ergebnis, denn durch null kann man nicht teilen."
  too_large: "{{ asked }} ist zu groß, um es zu sagen."
  too_small: "{{ asked }} ist zu klein, um es zu sagen."
  not_real: "{{ asked }} hat unter den reellen Zahlen kein Ergebnis."
  elsewhere: "{{ there }}{{ ' (' ~ taken ~ ')' if taken }} ist es {{ clock }}{{ ', ' ~ date if date }}."

# A question is a row of these phrases, numbers and units. An answer uses the first of each list.
roles:
  asking: [was, wie viel, wie viele, wie viel macht, ist, sind, macht, ergibt, ergeben, hat, haben,
    gibt, entspricht, entsprechen, gleich, rechne, berechne, rechnen, berechnen, ausrechnen,
    umrechnen, wandle, um, sag mir, mir sagen]
  plus: [plus, und]
  minus: [minus, weniger]
  times: [mal, x, multipliziert mit]
  over: [geteilt durch, durch, dividiert durch]
  power: [hoch]
  squared: [zum Quadrat, im Quadrat]
  cubed: [zur dritten Potenz]
  square: [das Quadrat von]
  root: [die Wurzel aus, Wurzel aus, die Wurzel von, Wurzel von, die Quadratwurzel aus,
    Quadratwurzel aus, die Quadratwurzel von, Quadratwurzel von]
  cube_root: [die Kubikwurzel aus, Kubikwurzel aus, die dritte Wurzel aus]
  half: [die Hälfte von]
  double: [das Doppelte von]
  percent: [Prozent]
  of: [von]
  what_percent: [wie viel Prozent]
  in: [in, nach, in der, in den, im, auf]
  what_time: [wie spät ist es, wie viel Uhr ist es, welche Uhrzeit ist es, wie spät ist es jetzt,
    wie spät ist es gerade]

# Those that Unicode's number words lack.
numbers:
  "0.5": [ein halber, ein halbes, eine halbe, einem halben, einer halben]
  "1.5": [anderthalb, eineinhalb]
  "1": [eins]

# Each multiplies the number before it.
scales:
  "100": [hundert]
  "1000": [tausend]
  "1000000": [Million, Millionen]
  "1000000000": [Milliarde, Milliarden]

# By its name in the calculator's units.txt, or as an amount of one. The singular and the plural
# come first.
units:
  millimeter: [Millimeter, Millimeter, Millimetern, mm]
  centimeter: [Zentimeter, Zentimeter, Zentimetern, cm]
  meter: [Meter, Meter, Metern, m]
  kilometer: [Kilometer, Kilometer, Kilometern, km]
  inch: [Zoll, Zoll, Inch, Inches]
  foot: [Fuß, Fuß]
  yard: [Yard, Yards]
  mile: [Meile, Meilen]
  nautical mile: [Seemeile, Seemeilen]
  milligram: [Milligramm, Milligramm, mg]
  gram: [Gramm, Gramm, g]
  kilogram: [Kilogramm, Kilogramm, Kilo, kg]
  tonne: [Tonne, Tonnen]
  ounce: [Unze, Unzen, oz]
  pound: [englisches Pfund, englische Pfund, englischen Pfund, Pound, Pounds, lb, lbs]
  500 gram: [deutsches Pfund, deutsche Pfund, Pfund]
  milliliter: [Milliliter, Milliliter, Millilitern, ml]
  centiliter: [Zentiliter, Zentiliter, cl]
  deciliter: [Deziliter, Deziliter, dl]
  liter: [Liter, Liter, Litern, l]
  5 milliliter: [Teelöffel, Teelöffel, Teelöffeln]
  15 milliliter: [Esslöffel, Esslöffel, Esslöffeln]
  us cup: [US-Cup, US-Cups, Cup, Cups]
  us gallon: [US-Gallone, US-Gallonen, Gallone, Gallonen]
  square meter: [Quadratmeter, Quadratmeter, Quadratmetern]
  square foot: [Quadratfuß, Quadratfuß]
  hectare: [Hektar, Hektar]
  kph: [Kilometer pro Stunde, Kilometer pro Stunde, Stundenkilometer, Stundenkilometern, km/h]
  mph: [Meile pro Stunde, Meilen pro Stunde, mph]
  knot: [Knoten, Knoten]
  second: [Sekunde, Sekunden]
  minute: [Minute, Minuten]
  hour: [Stunde, Stunden]
  day: [Tag, Tage, Tagen]
  week: [Woche, Wochen]
  year: [Jahr, Jahre, Jahren]
  celsius: [Grad Celsius, Grad Celsius, Celsius, °C, Grad]
  fahrenheit: [Grad Fahrenheit, Grad Fahrenheit, Fahrenheit, °F]
  kelvin: [Kelvin, Kelvin]
  kilowatt: [Kilowatt, Kilowatt, kW]
  735.49875 watt: [PS, PS, Pferdestärken]
  kilocalorie: [Kilokalorie, Kilokalorien, Kalorien, kcal]
  kilojoule: [Kilojoule, Kilojoule, kJ]
  bar: [Bar, Bar]
  psi: [PSI, PSI]

# Those that have another name in English.
places:
  Tokyo: [Tokio]
  Beijing: [Peking]
  Moscow: [Moskau]
  Rome: [Rom]
  Lisbon: [Lissabon]
  Vienna: [Wien]
  Athens: [Athen]
  Cairo: [Kairo]
  Cape Town: [Kapstadt]
  Mexico City: [Mexiko-Stadt]
  Singapore: [Singapur]
  Germany: [Deutschland]
  France: [Frankreich]
  Spain: [Spanien]
  Italy: [Italien]
  Netherlands: [Niederlanden]
  Greece: [Griechenland]
  Turkey: [Türkei]
  Russia: [Russland]
  Morocco: [Marokko]
  South Africa: [Südafrika]
  India: [Indien]
  Australia: [Australien]
  New Zealand: [Neuseeland]
  United States: [Vereinigten Staaten]
  California: [Kalifornien]
  Canada: [Kanada]
  Mexico: [Mexiko]
  Brazil: [Brasilien]
  Argentina: [Argentinien]
