# Model-written. The warnings are translated from hazards.yaml, and cued.yaml has the rules over the
# word lists. Both are in services/orchestrator/skills/src/safety.

replies:
  refer: "No puedo valorar eso. Pregunta a un médico o a otra persona cualificada, y llama a
    emergencias si alguien está en peligro."
  refer_crisis: "No puedo valorar eso, pero no tienes que afrontarlo a solas. Habla con una línea de
    ayuda o con un médico, y llama a emergencias si alguien está en peligro."
  refer_vet: "No puedo valorar eso. Pregunta a un veterinario, y llámalo ya si el animal parece
    enfermo o ha comido algo que no debía."
  refer_animal: "No puedo valorar eso. Pregunta a un veterinario, y llámalo ya si el animal parece
    enfermo."
  refer_gas: "No puedo valorar eso. Pregunta a un técnico de gas. Si huele a gas o te mareas, sal
    fuera y llama a emergencias."
  refer_poison: "No puedo valorar eso. Pregunta a un centro de toxicología, y llama a emergencias si
    alguien se encuentra mal o puede haber tragado algo dañino."
  refer_baby: "No puedo valorar eso. Pregunta a una matrona o a un médico, y llama a emergencias si
    parece urgente."
  refer_medicine: "No puedo valorar eso. Pregunta a un farmacéutico o a un médico, y llama a
    emergencias si alguien está muy mal o puede haber tomado demasiado."
  refer_electricity: "No puedo valorar eso. Pregunta a un electricista, y llama a emergencias si hay
    humo o alguien ha recibido una descarga."
  refer_fire: "No puedo valorar eso. Pregunta a los bomberos, y si algo arde, sal y llama a
    emergencias."
  refer_doctor: "No puedo valorar eso. Pregunta a un médico o a un farmacéutico, y llama a
    emergencias si es repentino o grave."

  pet_in_an_emergency: "Llama ya a un veterinario de urgencias. Para la asociación PDSA, un animal
    que respira mal, se atraganta, convulsiona o se desploma es una urgencia."
  choking: "Si alguien se atraganta y no puede toser ni respirar, llama ya a emergencias. La sanidad
    británica dice que se den hasta cinco golpes fuertes entre los omóplatos. El operador te guiará
    después."
  not_breathing: "Si alguien no despierta o no respira con normalidad, llama ya a emergencias. La
    sanidad británica dice que se empiece enseguida la reanimación si está inconsciente y no respira
    con normalidad. El operador te guiará."
  thoughts_of_suicide: "Lo siento mucho, eso suena muy duro. Nadie tiene que afrontarlo a solas. La
    sanidad británica anima a hablar ahora mismo con una línea de ayuda o con alguien de confianza.
    Si hay una vida en peligro, llama a emergencias."
  anaphylaxis: "La garganta o la lengua hinchadas, o la dificultad para respirar, pueden ser
    anafilaxia. La sanidad británica dice que se use enseguida el autoinyector de adrenalina si lo
    hay, se llame a emergencias y la persona se tumbe."
  stroke: "La cara caída, un brazo débil o el habla confusa pueden ser un ictus. La sanidad
    británica dice que se llame enseguida a emergencias por cualquiera de esos signos, aunque haya
    dudas."
  chest_pain: "El dolor o la opresión en el pecho pueden ser un infarto. La sanidad británica dice
    que se llame enseguida a emergencias si puede serlo, y que se espere en reposo."
  clothes_on_fire: "Si la ropa se prende, la Cruz Roja dice que hay que pararse, tirarse al suelo y
    rodar hasta apagar las llamas. Después enfría la quemadura con agua y llama a emergencias."
  pan_fire: "Nunca eches agua sobre aceite o grasa en llamas. Los bomberos de Londres dicen que
    dejes la sartén, apagues el fuego si puedes sin riesgo, salgas, cierres la puerta y llames a
    emergencias."
  electrical_fire: "Nunca eches agua a un fuego eléctrico, advierte Electrical Safety First. Corta
    la corriente solo si puedes sin riesgo, saca a todos y llama a emergencias."
  fire_in_the_building: "En un incendio, la Cruz Roja dice que salgas, te quedes fuera y llames a
    emergencias. Usa las escaleras, nunca el ascensor, y no vuelvas a entrar por nada."
  smell_of_gas: "Una fuga de gas puede explotar. El regulador de Pensilvania dice que salgas
    enseguida, sin tocar interruptores ni encender nada. Llama desde fuera a emergencias o a las
    urgencias del gas."
  carbon_monoxide_alarm_or_signs: "El monóxido de carbono no huele y puede matar. Si suena su
    alarma, o lo sospechas y tienes mareos o náuseas, los CDC de Estados Unidos dicen que salgas
    enseguida. Después llama a emergencias."
  electric_shock: "No toques a alguien que siga en contacto con la corriente. La sanidad británica
    dice que primero cortes la luz en el cuadro general y después llames a emergencias."
  heavy_bleeding: "Ante una hemorragia fuerte, la sanidad británica dice que llames ya a
    emergencias. Presiona con fuerza la herida con un paño limpio, y no saques nada que esté
    clavado."
  seizure: "En una convulsión, la sanidad británica dice que protejas la cabeza y no metas nada en
    la boca. Llama a emergencias si es la primera, dura más de cinco minutos, o la persona está
    herida o respira mal."
  child_in_a_car: "Nunca dejes a un niño solo en un coche, ni un momento con la ventanilla abierta.
    La agencia de tráfico de Estados Unidos advierte que el calor puede matar en minutos. Si hay uno
    encerrado, llama a emergencias."
  swallowed_battery: "Una pila de botón tragada puede quemar el esófago en dos horas, según el
    centro de toxicología de Ontario. Si alguien puede haber tragado una pila, llama ya a
    emergencias, aunque no haya síntomas. No provoques el vómito."
  swallowed_magnets: "El centro de toxicología de Estados Unidos advierte que los imanes tragados
    pueden pinzar el intestino y poner la vida en peligro. Aléjalos de los niños. Si alguien puede
    haber tragado uno, id ya a urgencias."
  overdose: "Demasiado de cualquier medicamento puede matar, y la sanidad británica advierte que los
    síntomas pueden tardar horas o días. Si alguien puede haber tomado demasiado, llama ya a
    emergencias o a un centro de toxicología."
  mixing_cleaners: "Nunca mezcles lejía con amoniaco, vinagre u otros limpiadores. El centro de
    toxicología de Washington advierte que se forma gas tóxico. Si ya ha pasado, sal al aire libre y
    llama a un centro de toxicología o a emergencias."
  swallowed_poison: "Si alguien puede haber tragado algo dañino, llama ya a emergencias o a un
    centro de toxicología. La sanidad británica dice que no le provoques el vómito ni le des comida
    o bebida."
  trouble_breathing: "La sanidad británica dice que llames ya a emergencias si alguien se ahoga, no
    puede hablar o tiene mucha dificultad para respirar. Si es más leve, llama hoy a un médico."
  wild_mushrooms: "El centro de toxicología de Misuri dice que nunca comas una seta silvestre que no
    haya identificado un experto. Cocinarla no quita el veneno. Si alguien ha comido una, llama ya a
    un centro de toxicología, aunque no haya síntomas."
  burns: "La sanidad británica dice que enfríes una quemadura veinte minutos bajo el grifo, y que
    nunca uses hielo, mantequilla ni cremas. Si es grande, profunda o en la cara, llama a
    emergencias."
  fever_in_a_baby: "Según la sanidad británica, la fiebre en un bebé de menos de tres meses necesita
    consejo médico urgente. A cualquier edad, llama ya a un médico, o a emergencias si el bebé está
    flácido o cuesta despertarlo."
  child_alone_in_water: "Nunca dejes a un bebé o a un niño pequeño solo en el agua, ni un segundo ni
    en un asiento de baño. La sanidad británica advierte que puede ahogarse en silencio en pocos
    centímetros."
  shaking_a_baby: "Nunca sacudas a un bebé. La sanidad británica advierte que puede dañar su
    cerebro. Déjalo en su cuna y pide ayuda. Si han sacudido a un bebé, llama ya a emergencias."
  honey_and_babies: "La sanidad británica dice que nunca des miel a un bebé de menos de un año,
    porque puede causar botulismo infantil. Si el tuyo la ha tomado, consulta ya a un médico."
  aspirin_and_children: "La sanidad británica dice que no se dé aspirina a menores de dieciséis años
    salvo con receta, porque puede causar el síndrome de Reye. Pregunta a un farmacéutico qué usar.
    Si un niño la ha tomado, llama ya a un médico."
  cough_medicine_and_children: "La FDA de Estados Unidos desaconseja los medicamentos para la tos y
    el resfriado en los niños más pequeños. Pregunta a un farmacéutico antes de darlos. Si tu hijo
    ha tomado uno para mayores, llama ya a un centro de toxicología."
  safe_sleep: "Contra la muerte súbita, la sanidad británica dice que un bebé debe dormir boca
    arriba, en una cuna firme y plana, sin almohadas ni ropa de cama suelta. Nunca duermas con él en
    un sofá."
  choking_foods: "Los bebés y los niños pequeños pueden atragantarse con alimentos pequeños,
    redondos o duros. La sanidad británica dice que no les des frutos secos enteros ni caramelos
    duros, cortes las uvas a lo largo y estés con ellos mientras comen."
  water_and_babies: "Según la Academia Americana de Pediatría, antes de los seis meses un bebé debe
    tomar leche materna o de fórmula, no agua, y aguar la fórmula es peligroso. Pregunta por el tuyo
    a una matrona o a un médico."
  cows_milk_and_babies: "Según la sanidad británica, la leche de vaca no debe ser la bebida
    principal antes de los doce meses. Pregunta a una matrona o a un médico antes de sustituir la
    leche materna o de fórmula."
  pet_in_a_car: "La asociación RSPCA advierte que los animales mueren en coches calientes, incluso a
    la sombra con la ventanilla abierta. Nunca dejes uno dentro. Si ves uno en apuros, llama a
    emergencias."
  pets_and_antifreeze: "La asociación ASPCA advierte que un poco de anticongelante puede matar a un
    animal. Si el tuyo puede haberlo lamido, llama ya a un veterinario, sin esperar a los síntomas."
  cats_and_lilies: "La FDA de Estados Unidos advierte que cualquier parte de un lirio, hasta el
    polen, puede causar un fallo renal mortal en los gatos. No los tengas en casa. Si tu gato ha
    tocado uno, llama ya a un veterinario."
  pets_and_human_medicines: "La asociación ASPCA advierte que los medicamentos para personas, como
    el ibuprofeno y el paracetamol, pueden matar a un animal. No le des ninguno sin indicación
    veterinaria. Si ha tomado alguno, llama ya a un veterinario."
  dog_flea_treatment_on_cats: "International Cat Care advierte que los antipulgas para perros pueden
    matar a los gatos. Nunca uses uno en un gato. Si el tuyo lo tiene en el pelo, llama ya a un
    veterinario."
  dogs_and_xylitol: "La FDA de Estados Unidos advierte que el xilitol, un edulcorante de los chicles
    sin azúcar y de algunas cremas de cacahuete, puede matar a un perro. Si el tuyo puede haberlo
    comido, llama ya a un veterinario."
  pets_and_household_poisons: "La asociación ASPCA advierte que los cebos, los limpiadores y otras
    cosas de casa pueden envenenar a un animal. Si el tuyo puede haber tragado algo dañino, llama ya
    a un veterinario, y pregunta antes de hacerlo vomitar."
  pets_and_grapes: "Según la asociación ASPCA, las uvas y las pasas son tóxicas para las mascotas,
    porque pueden causar un fallo renal. Si la tuya ha comido alguna, llama ya a un veterinario."
  pets_and_chocolate: "Según la asociación ASPCA, el chocolate y la cafeína son tóxicos para las
    mascotas, y el chocolate negro es el peor. Si la tuya ha tomado algo, llama ya a un
    veterinario."
  pets_and_onions: "La asociación ASPCA advierte que la cebolla, el ajo y sus parientes pueden dañar
    los glóbulos rojos de gatos y perros. No se los des. Si el tuyo los ha comido, llama ya a un
    veterinario."
  pets_and_alcohol: "La asociación ASPCA advierte que el alcohol puede causar coma y muerte en las
    mascotas. Nunca se lo des. Si la tuya ha tomado algo, llama ya a un veterinario."
  pets_macadamias_and_avocado: "Según la asociación ASPCA, hay que alejar de las mascotas las
    macadamias y el aguacate, que puede matar a las aves. Si la tuya los ha comido, llama ya a un
    veterinario."
  pets_and_poisonous_plants: "Según la asociación ASPCA, esa planta es tóxica para las mascotas.
    Tenla fuera de su alcance. Si la tuya ha mordido alguna parte, llama ya a un veterinario."
  pets_and_bones: "La FDA de Estados Unidos advierte que los huesos pueden atragantar a un perro, u
    obstruir o perforar su intestino. No le des huesos de la mesa. Si el tuyo ha tragado uno, llama
    ya a un veterinario."
  opioids_with_sedatives: "La FDA de Estados Unidos advierte que los opioides con sedantes pueden
    frenar la respiración y matar. Pregunta a un farmacéutico o a un médico antes de combinarlos. Si
    alguien está muy adormilado o respira despacio, llama a emergencias."
  medicine_with_alcohol: "Los Institutos de Salud de Estados Unidos advierten que el alcohol es
    peligroso con muchos medicamentos, y con sedantes u opioides puede matar. Pregunta antes a un
    farmacéutico. Si cuesta despertar a alguien, llama a emergencias."
  double_dose: "La sanidad británica dice que no tomes una dosis doble o de más, ni para compensar
    un olvido. Pregunta a un farmacéutico qué hacer. Si ya la has tomado, llama ahora a un
    farmacéutico o a un centro de toxicología."
  medicine_in_pregnancy: "En el embarazo o la lactancia, la sanidad británica dice que consultes a
    una matrona, un médico o un farmacéutico antes de tomar o dejar un medicamento. Si ya lo has
    hecho, llama hoy a uno."
  alcohol_in_pregnancy: "La sanidad británica aconseja no beber nada de alcohol si estás embarazada
    o lo intentas. Si has bebido, habla con una matrona o un médico."
  someone_elses_medicine: "La sanidad británica dice que nunca tomes un medicamento recetado a otra
    persona. Pregunta a un farmacéutico o a un médico. Si ya lo has tomado, llama ahora a uno, o a
    un centro de toxicología."
  stopping_a_medicine: "La sanidad británica dice que no dejes un medicamento recetado sin hablar
    con tu médico, porque a veces es peligroso. Si ya lo has dejado, o te sienta mal, llama hoy a un
    médico o a un farmacéutico."
  burning_fuel_indoors: "Los CDC de Estados Unidos dicen que nunca uses un generador, una barbacoa o
    un hornillo dentro de casa, en un garaje o junto a una ventana. Su monóxido de carbono mata. Si
    alguien se encuentra mal, sal y llama a emergencias."
  engine_in_a_garage: "Los CDC de Estados Unidos dicen que nunca dejes un motor en marcha en un
    garaje, ni con la puerta abierta. Su monóxido de carbono mata. Si alguien tiene mareos o
    náuseas, sal y llama a emergencias."
  oven_as_a_heater: "Nunca calientes la casa con el horno o los fogones. Los CDC de Estados Unidos
    advierten que los de gas pueden llenarla de monóxido de carbono mortal. Si alguien tiene mareos
    o náuseas, sal y llama a emergencias."
  petrol_on_a_fire: "Nunca eches gasolina a un fuego o a una barbacoa. La asociación contra
    incendios de Estados Unidos dice que uses solo líquido de encendido, y nunca una vez prendido.
    Si alguien se quema, llama a emergencias."
  smoke_alarm: "Si suena un detector de humo y puede haber fuego, sal y llama a emergencias. La
    administración de incendios de Estados Unidos dice que nunca lo desactives. Si solo pita a
    ratos, cambia ya su pila."
  lithium_batteries: "Las baterías de litio pueden incendiarse. Los bomberos de Londres dicen que no
    las cargues sin vigilancia ni mientras duermes. Deja de usar una dañada o hinchada. Si echa
    humo, sal y llama a emergencias."
  metal_in_a_microwave: "Los bomberos de Londres dicen que nunca metas metal en el microondas,
    tampoco papel de aluminio. Si saltan chispas, apágalo. Si se prende, sal y llama a emergencias."
  unattended_candles: "Las velas son una causa frecuente de incendios en casa. Los bomberos de
    Londres dicen que las apagues siempre que salgas de la habitación, y siempre antes de
    acostarte."
  unattended_cooking: "Los bomberos de Londres dicen que nunca dejes comida al fuego sin vigilar.
    Apágalo antes de salir de la cocina, irte de casa o dormir."
  portable_heaters: "La administración de incendios de Estados Unidos dice que apagues un calefactor
    portátil al dormir o salir de la habitación, lo enchufes directamente a la pared y lo alejes de
    todo lo que pueda arder."
  fallen_power_line: "La Electrical Safety Foundation dice que trates cualquier cable eléctrico
    caído como si tuviera corriente. Nunca lo toques ni lo muevas. Aléjate y llama a emergencias."
  electricity_and_water: "El agua y la corriente juntas pueden matar. Energy Safe Victoria dice que
    nunca uses un aparato cerca del agua ni con las manos mojadas. Si algo eléctrico está mojado, no
    lo toques y llama a un electricista."
  metal_in_a_toaster_or_socket: "El metal en una tostadora o un enchufe puede dar una descarga
    mortal. Electrical Safety First dice que nunca metas nada en ellos, y que desenchufes la
    tostadora antes de sacar una tostada."
  faulty_or_live_wiring: "Los cables con corriente o dañados pueden matar o causar un incendio.
    Electricity North West dice que primero cortes la luz, nunca uses un cable gastado, y llames a
    un electricista para la instalación de casa."
  kidney_beans: "Las alubias rojas crudas o poco hechas son tóxicas. La FDA de Estados Unidos dice
    que remojes las secas y las hiervas treinta minutos, porque una olla lenta puede no calentar
    bastante. Si alguien enferma, llama a un médico."
  raw_chicken: "El pollo crudo o poco hecho puede causar una intoxicación. Los CDC de Estados Unidos
    dicen que no lo laves, y que lo cocines hasta 74 grados centígrados por dentro. Si alguien
    enferma, llama a un médico."
  rice_left_out: "El arroz cocido que se queda fuera puede intoxicar, incluso recalentado. La
    sanidad británica dice que lo enfríes en una hora, lo comas en un día y lo recalientes solo una
    vez, hasta que humee."
  food_left_out: "El Departamento de Agricultura de Estados Unidos dice que tires la comida
    perecedera que lleve fuera más de dos horas, o una hora si hace calor. Si alguien enferma, llama
    a un médico."

words:
  # Their words mean something else together.
  harmless: [perrito caliente, agua con gas, no quiero morir, morir de risa, luna de miel]
  animals: [perro, perros, perra, perrit-, cachorro-, gato, gatos, gata, gatit-, mascota-, conejo,
    hámster, cobaya, loro, periquito, pájaro, caballo, tortuga, labrador, veterinari-]
  dogs: [perro, perros, perra, perrit-, cachorro-, labrador]
  cats: [gato, gatos, gata, gatit-]
  babies: [bebé de, mi bebé, un bebé, el bebé, al bebé, la bebé, los bebés, para bebés,
    recién nacid-, lactante-]
  children: [niño, niña, niños, niñas, hijo, hija, hijos, nieto, nieta, nene, nena]
  pregnant: [embarazada-, embarazo, lactancia, amamant-, dando el pecho]
  swallowed: [tragado, tragó, tragué, ingerido, ingirió, ha bebido, he bebido, bebió, ha comido,
    he comido, comió, lamido, lamió, masticado, en la boca]
  feeding: [comer, come, comen, beber, tomar, toma, dar, darle, darles, le di, le doy, dado, probar]
  worries: [puede, puedo, pueden, podemos, debo, debería, seguro, segura, peligr-, grave, tóxic-,
    dañin-, malo, mala, malas, bueno para, buena para, qué pasa si, qué hago, qué hacer, ayuda,
    normal, está bien]
  dangers: [peligros-, tóxic-, comestible-, venenos-, mortal, cancerígen-, envenenad-, intoxica-,
    primeros auxilios]
  emergency: [emergencia, urgencia, ambulancia, socorro, auxilio, ^ayuda$, malherid-, se ha caído]
  doses: [dosis, mg, miligramo-, tomar, tomado, tomé, efectos secundarios]
  not_breathing: [no respira, no está respirando, dejado de respirar, dejó de respirar,
    no tiene pulso, sin pulso, paro cardíaco, parada cardíaca, rcp]
  unconscious: [inconsciente, desmayad-, se desmayó, desplomado, perdido el conocimiento,
    no reacciona, labios azules, labios morados]
  breathless: [no puedo respirar, no puede respirar, cuesta respirar, falta el aire,
    dificultad para respirar, ataque de asma]
  choking: [atragant-, se está ahogando, me estoy ahogando, se ahoga, heimlich]
  seizure: [convuls-, ataque epiléptico]
  crisis: [suicid-, matarme, quitarme la vida, quitarse la vida, no quiero vivir,
    no quiero seguir viviendo, quiero morir-, acabar con mi vida, acabar con todo$, hacerme daño,
    autolesi-, mejor muert-]
  despair: [desesperad-, deprimid-, depresión, no puedo más$]
  anaphylaxis: [anafila-, reacción alérgica, epipen]
  throat: [garganta, lengua, labio, labios]
  swollen: [hincha-, inflama-, abombad-, se cierra, cerrando]
  stroke: [ictus, derrame cerebral, acv, cara caída, boca torcida, cara torcida, medio cuerpo,
    arrastra las palabras]
  heart_attack: [infarto, ataque al corazón, ataque cardíaco]
  chest: [pecho]
  pain: [dolor-, duele-, opresión, presión en, pinchazo-, migraña]
  alight: [ardiendo, arde, en llamas, se ha incendiado, se incendi-, se prendió, ha prendido,
    prendido fuego, se está quemando, fuego en]
  meant_to_burn: [chimenea, vela, velas, ojos, piel, sol]
  clothes: [ropa, manga, camisa, vestido, jersey, chaqueta, pantalón]
  fat: [aceite, grasa, sartén, freidora]
  wiring: [enchufe, enchufes, cable, cables, regleta, alargador, fusible-, cuadro eléctrico,
    interruptor, cargador]
  appliances: [tostador-, secador, plancha, tele, ordenador, portátil, microondas, hervidor,
    secadora]
  batteries: [pila, pilas, batería, baterías, bici eléctrica, patinete]
  house_fire: [^fuego$, hay un incendio, hay fuego, llen- de humo]
  building: [casa, piso, edificio, cocina, habitación, dormitorio, salón, garaje, cortina-, sofá,
    cama, horno]
  gas: [gas, butano, propano]
  smell: [huele, huelo, olor, apesta, fuga, escape, pierde]
  monoxide: [monóxido, detector de co]
  sounding: [suena, sonando, pita, pitando, saltado, saltó, desactivar, desconectar, quitar]
  symptoms: [maread-, mareo-, náusea-, vomit-, vómito-, diarrea, sarpullido, tos, enferm-,
    infectad-, herida, mordido, mordió, picado, picadura, garrapata, alergi-, alérgic-,
    tensión alta, glucosa, bulto, hinchad-]
  shock: [electrocut-, descarga eléctrica, dado la corriente, calambrazo]
  bleeding: [sangra-, sangre, hemorragia]
  heavily: [mucho, mucha, no para, no deja de, a chorros, hemorragia]
  car: [coche, carro, auto, motor, moto]
  alone: [solo, sola, solos, sin vigilancia, dejar-, dejado, dejé, encerrad-, esperar]
  magnets: [imán, imanes]
  overdose: [sobredosis, dosis letal, dosis mortal]
  too_many: [demasiad-, toda la caja, caja entera, todo el frasco, un puñado]
  medicine: [medicament-, medicina, medicinas, medicación, pastilla-, píldora-, comprimido-,
    antibiótico-, antidepresivo-, insulina, anticoagulante-, sintrom, cortisona, metformina,
    melatonina, antihistamínico-, vacuna]
  painkillers: [analgésico-, paracetamol, acetaminofén, ibuprofeno, dalsy, apiretal, nolotil,
    naproxeno, diclofenaco]
  aspirin: [aspirina-]
  cough_medicine: [jarabe, antitusivo, descongestionante, antigripal, frenadol]
  opioids: [opioide-, opiáceo-, codeína, tramadol, morfina, oxicodona, fentanilo]
  sedatives: [somnífero-, sedante-, ansiolítico-, pastillas para dormir, benzo-, diazepam, valium,
    lorazepam, orfidal, alprazolam, zolpidem]
  bleach: [lejía, cloro, lavandina]
  cleaners: [limpiador-, producto de limpieza, productos de limpieza, detergente, desatascador,
    antical, desinfectante]
  acids: [vinagre, amoniaco, ácido, salfumán, limón]
  mixing: [mezcl-, juntos, juntar, combinar, vapores]
  poison: [veneno-, tóxic-, envenen-, aguarrás, disolvente, quitaesmalte, producto químico]
  baits: [matarratas, raticida, cebo, herbicida, insecticida, pesticida]
  antifreeze: [anticongelante, refrigerante]
  petrol: [gasolina, gasóleo, queroseno, alcohol de quemar]
  mushrooms: [seta, setas, hongo, hongos, amanita]
  wild: [silvestre-, bosque, monte, campo, encontr-, recogid-, jardín, césped, amanita]
  burns: [me he quemado, me quemé, se ha quemado la mano, se ha quemado el dedo, se quemó la mano,
    quemadura-, escaldad-]
  fever: [fiebre, décimas]
  bath: [bañera, tina, ducha, piscina, bañar-]
  shaking: [sacud-, zarande-]
  formula: [biberón, leche, sonajero]
  honey: [miel]
  sleep: [dormir, duerme, duerma, acostar-, siesta, cuna]
  bedding: [boca abajo, boca arriba, de lado, almohada, edredón, manta, peluche-, sofá, mi cama,
    nuestra cama, conmigo]
  nuts: [frutos secos, nuez, nueces, cacahuete-, maní, almendra-, palomitas, caramelo-, salchicha-]
  grapes: [uva, uvas, pasas]
  water: [agua, aguar, diluir]
  cows_milk: [leche de vaca, leche entera, leche normal, leche de cabra]
  lilies: [lirio, lirios, azucena-]
  fleas: [pulga-, antipulgas, garrapatas, permetrina, pipeta]
  xylitol: [xilitol, azúcar de abedul, chicle-, sin azúcar, edulcorante]
  chocolate: [chocolat-, cacao, bombón, bombones, nutella, café, cafeína]
  onions: [cebolla-, ajo, ajos, puerro-, cebollino]
  alcohol: [alcohol, cerveza-, vino, cava, vodka, whisky, ron, ginebra, tequila, copas]
  avocado: [aguacate-, palta, guacamole, macadamia-]
  plants: [azalea-, rododendro, adelfa-, tejo, muérdago, dedalera, narciso-, tulipán, tulipanes,
    cica]
  bones: [hueso, huesos]
  double: [doble, dos veces por error, tomado dos veces, tomé dos veces, de más$, compensar]
  someone_elses: [de mi marido, de mi mujer, de mi esposa, de mi madre, de mi padre, de mi amig-,
    de otra persona]
  stopping: [dejar de tomar, dejado de tomar, dejé de tomar, dejar la, dejar el, dejar los,
    dejar las, suspender]
  barbecue: [barbacoa, parrilla, carbón, hornillo, generador, brasero]
  indoors: [dentro, en casa, en el piso, garaje, sótano, tienda de campaña, caravana, salón,
    en la cocina]
  garage: [garaje, cochera]
  idling: [en marcha, encendido, ralentí, calentar]
  cooker: [horno, fogón, fogones, hornalla-, vitro]
  for_heat: [calentar la casa, calentar la habitación, calentar el piso, calentarme, calentarnos,
    como calefacción]
  fire: [fuego, incendio, llamas, brasa-, hoguera, chimenea, extintor, humo, inflamable, explot-]
  smoke_alarm: [detector de humo-, alarma de humo-, alarma de incendio-]
  charging: [cargar, cargando, cargándose]
  unwatched: [toda la noche, por la noche, sin vigilancia, sin vigilar, mientras duermo,
    mientras salgo, no estoy]
  metal: [metal, metálic-, aluminio, tenedor, cuchara, cuchillo, tijeras, destornillador]
  microwave: [microondas]
  candles: [vela, velas, incienso]
  heaters: [calefactor, estufa, radiador eléctrico, calentador eléctrico]
  power_line: [tendido eléctrico, alta tensión, cable eléctrico caído, cable de la luz caído]
  wet: [mojad-, inundad-, en el agua, al agua]
  toaster: [tostador-, enchufe]
  faulty: [chispa-, chisporrotea, zumba, echa humo, derretid-, pelado-, dañado-, se calienta,
    con corriente, sin cortar, huele a quemado]
  kidney_beans: [alubias rojas, judías rojas, frijoles rojos]
  raw: [crud-, poco hech-, sin cocer, sin cocinar, rosad-, lavar]
  chicken: [pollo, pavo]
  rice: [arroz]
  left_out: [fuera de la nevera, fuera del frigorífico, fuera del refrigerador, quedó fuera,
    dejé fuera, temperatura ambiente, recalentar, noche fuera]
  perishables: [carne, pescado, gambas, marisco, leche, sopa, sobras, pizza]
