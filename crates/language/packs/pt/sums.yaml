# Arithmetic, conversions and the time elsewhere. The German file explains the sections.

replies:
  which_sum: "O que devo calcular?"
  which_word: "Que palavra?"
  which_place: "De que lugar?"
  cannot: "Não consigo calcular isso."
  to_work_out: "calcular “{{ words }}”"
  is: "{{ asked }} dá {{ 'aproximadamente ' if about }}{{ value }}{{ ' por cento' if percent }}."
  share: "{{ part }} de {{ whole }}"
  measure: "{{ digits }} {{ one if size == 1 else many }}"
  converted: "{{ asked }} {{ 'é' if size == 1 else 'são' }} {{ 'aproximadamente ' if about }}{{ value }}."
  by_zero: "{{ asked }} não tem resultado, porque não se pode dividir por zero."
  too_large: "{{ asked }} dá um número grande demais para dizer."
  too_small: "{{ asked }} dá um número pequeno demais para dizer."
  not_real: "{{ asked }} não tem resultado nos números reais."
  elsewhere: "{{ there }}{{ ' (' ~ taken ~ ')' if taken }} {{ 'é' if clock[:2] in ['0:', '1:'] else 'são' }} {{ clock }}{{ ', ' ~ date if date }}."

roles:
  asking: [quanto, quantos, quantas, qual, é, são, dá, há, tem, equivale, equivalem, calcula,
    calcule, calcular, converte, converta, converter, diz-me, me diga]
  plus: [mais]
  minus: [menos]
  times: [vezes, x, multiplicado por]
  over: [dividido por, a dividir por, sobre]
  power: [elevado a]
  squared: [ao quadrado, elevado ao quadrado]
  cubed: [ao cubo, elevado ao cubo]
  square: [o quadrado de]
  root: [a raiz quadrada de, raiz quadrada de, a raiz de, raiz de]
  cube_root: [a raiz cúbica de, raiz cúbica de]
  half: [metade de, a metade de]
  double: [o dobro de]
  percent: [por cento]
  of: [de]
  what_percent: [quantos por cento, que percentagem, que porcentagem]
  in: [em, para, a, na, "no", nos, nas]
  what_time: [que horas são, que horas são agora]

numbers:
  "0.5": [meio, meia]
  "1.5": [um e meio]
  "1": [num, numa]

scales:
  "1000": [mil]
  "1000000": [milhão, milhões]

units:
  millimeter: [milímetro, milímetros, mm]
  centimeter: [centímetro, centímetros, cm]
  meter: [metro, metros, m]
  kilometer: [quilómetro, quilómetros, km]
  inch: [polegada, polegadas]
  foot: [pé, pés]
  yard: [jarda, jardas]
  mile: [milha, milhas]
  nautical mile: [milha náutica, milhas náuticas]
  milligram: [miligrama, miligramas, mg]
  gram: [grama, gramas, g]
  kilogram: [quilograma, quilogramas, quilo, quilos, kg]
  tonne: [tonelada, toneladas]
  ounce: [onça, onças, oz]
  pound: [libra, libras, lb]
  milliliter: [mililitro, mililitros, ml]
  centiliter: [centilitro, centilitros, cl]
  deciliter: [decilitro, decilitros, dl]
  liter: [litro, litros, l]
  5 milliliter: [colher de chá, colheres de chá]
  15 milliliter: [colher de sopa, colheres de sopa]
  us cup: [xícara americana, xícaras americanas, xícara, xícaras, chávena, chávenas]
  us gallon: [galão americano, galões americanos, galão, galões]
  square meter: [metro quadrado, metros quadrados]
  square foot: [pé quadrado, pés quadrados]
  hectare: [hectare, hectares]
  kph: [quilómetro por hora, quilómetros por hora, km/h]
  mph: [milha por hora, milhas por hora, mph]
  knot: [nó náutico, nós náuticos]
  second: [segundo, segundos]
  minute: [minuto, minutos]
  hour: [hora, horas]
  day: [dia, dias]
  week: [semana, semanas]
  year: [ano, anos]
  celsius: [grau Celsius, graus Celsius, Celsius, graus centígrados, °C, grau, graus]
  fahrenheit: [grau Fahrenheit, graus Fahrenheit, Fahrenheit, °F]
  kelvin: [kelvin, kelvin]
  kilowatt: [quilowatt, quilowatts, kW]
  735.49875 watt: [cavalo-vapor, cavalos, cv]
  kilocalorie: [quilocaloria, quilocalorias, calorias, kcal]
  kilojoule: [quilojoule, quilojoules, kJ]
  bar: [bar, bar]
  psi: [PSI, PSI]

places:
  Tokyo: [Tóquio]
  London: [Londres]
  New York: [Nova Iorque, Nova York]
  Beijing: [Pequim]
  Moscow: [Moscovo, Moscou]
  Rome: [Roma]
  Lisbon: [Lisboa]
  Berlin: [Berlim]
  Vienna: [Viena]
  Athens: [Atenas]
  Cape Town: [Cidade do Cabo]
  Mexico City: [Cidade do México]
  Singapore: [Singapura]
  Germany: [Alemanha]
  France: [França]
  Spain: [Espanha]
  Italy: [Itália]
  Netherlands: [Países Baixos]
  England: [Inglaterra]
  Greece: [Grécia]
  Turkey: [Turquia]
  Morocco: [Marrocos]
  South Africa: [África do Sul]
  Japan: [Japão]
  Thailand: [Tailândia]
  New Zealand: [Nova Zelândia]
  United States: [Estados Unidos]
  Brazil: [Brasil]
