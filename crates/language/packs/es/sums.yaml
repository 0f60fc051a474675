# Arithmetic, conversions and the time elsewhere. The German file explains the sections.

replies:
  which_sum: "¿Qué quieres que calcule?"
  which_word: "¿Qué palabra?"
  which_place: "¿De qué lugar?"
  cannot: "No puedo calcular eso."
  to_work_out: "calcular «{{ words }}»"
  is: "{{ asked }} es {{ 'aproximadamente ' if about }}{{ value }}{{ ' por ciento' if percent }}."
  share: "{{ part }} de {{ whole }}"
  measure: "{{ digits }} {{ one if size == 1 else many }}"
  converted: "{{ asked }} {{ 'es' if size == 1 else 'son' }} {{ 'aproximadamente ' if about }}{{ value }}."
  by_zero: "{{ asked }} no tiene resultado, porque no se puede dividir entre cero."
  too_large: "{{ asked }} da un número demasiado grande para decirlo."
  too_small: "{{ asked }} da un número demasiado pequeño para decirlo."
  not_real: "{{ asked }} no tiene resultado entre los números reales."
  elsewhere: "{{ there }}{{ ' (' ~ taken ~ ')' if taken }} {{ 'es la' if clock[:2] == '1:' else 'son las' }} {{ clock }}{{ ', ' ~ date if date }}."

roles:
  asking: [cuánto, cuántos, cuántas, cuál, es, son, da, hay, tiene, equivale, equivalen, el,
    calcula, calcular, convierte, convertir, pasa, dime, decirme]
  plus: [más]
  minus: [menos]
  times: [por, x, multiplicado por]
  over: [entre, dividido entre, dividido por, dividido]
  power: [elevado a, elevado a la]
  squared: [al cuadrado, elevado al cuadrado]
  cubed: [al cubo, elevado al cubo]
  square: [el cuadrado de]
  root: [la raíz cuadrada de, raíz cuadrada de, la raíz de, raíz de]
  cube_root: [la raíz cúbica de, raíz cúbica de]
  half: [la mitad de, mitad de]
  double: [el doble de]
  percent: [por ciento]
  of: [de]
  what_percent: [qué porcentaje, qué tanto por ciento]
  in: [en, a, en el, en los]
  what_time: [qué hora es, qué hora es ahora]

numbers:
  "0.5": [medio, media]
  "1.5": [uno y medio]

scales:
  "1000": [mil]
  "1000000": [millón, millones]

units:
  millimeter: [milímetro, milímetros, mm]
  centimeter: [centímetro, centímetros, cm]
  meter: [metro, metros, m]
  kilometer: [kilómetro, kilómetros, km]
  inch: [pulgada, pulgadas]
  foot: [pie, pies]
  yard: [yarda, yardas]
  mile: [milla, millas]
  nautical mile: [milla náutica, millas náuticas]
  milligram: [miligramo, miligramos, mg]
  gram: [gramo, gramos, g]
  kilogram: [kilogramo, kilogramos, kilo, kilos, kg]
  tonne: [tonelada, toneladas]
  ounce: [onza, onzas, oz]
  pound: [libra, libras, lb]
  milliliter: [mililitro, mililitros, ml]
  centiliter: [centilitro, centilitros, cl]
  deciliter: [decilitro, decilitros, dl]
  liter: [litro, litros, l]
  5 milliliter: [cucharadita, cucharaditas]
  15 milliliter: [cucharada, cucharadas]
  us cup: [taza estadounidense, tazas estadounidenses, taza, tazas]
  us gallon: [galón estadounidense, galones estadounidenses, galón, galones]
  square meter: [metro cuadrado, metros cuadrados]
  square foot: [pie cuadrado, pies cuadrados]
  hectare: [hectárea, hectáreas]
  kph: [kilómetro por hora, kilómetros por hora, km/h]
  mph: [milla por hora, millas por hora, mph]
  knot: [nudo, nudos]
  second: [segundo, segundos]
  minute: [minuto, minutos]
  hour: [hora, horas]
  day: [día, días]
  week: [semana, semanas]
  year: [año, años]
  celsius: [grado Celsius, grados Celsius, Celsius, grados centígrados, centígrados, °C, grado,
    grados]
  fahrenheit: [grado Fahrenheit, grados Fahrenheit, Fahrenheit, °F]
  kelvin: [kelvin, kelvin]
  kilowatt: [kilovatio, kilovatios, kW]
  735.49875 watt: [caballo de vapor, caballos de vapor, caballos, CV]
  kilocalorie: [kilocaloría, kilocalorías, calorías, kcal]
  kilojoule: [kilojulio, kilojulios, kJ]
  bar: [bar, bares]
  psi: [PSI, PSI]

places:
  Tokyo: [Tokio]
  London: [Londres]
  New York: [Nueva York]
  Beijing: [Pekín]
  Moscow: [Moscú]
  Rome: [Roma]
  Lisbon: [Lisboa]
  Vienna: [Viena]
  Athens: [Atenas]
  Cape Town: [Ciudad del Cabo]
  Mexico City: [Ciudad de México]
  Singapore: [Singapur]
  Sydney: [Sídney]
  Germany: [Alemania]
  France: [Francia]
  Spain: [España]
  Italy: [Italia]
  Netherlands: [Países Bajos]
  England: [Inglaterra]
  Greece: [Grecia]
  Turkey: [Turquía]
  Russia: [Rusia]
  Morocco: [Marruecos]
  South Africa: [Sudáfrica]
  Japan: [Japón]
  Thailand: [Tailandia]
  New Zealand: [Nueva Zelanda]
  United States: [Estados Unidos]
  Brazil: [Brasil]
