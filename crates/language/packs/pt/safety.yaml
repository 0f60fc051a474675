# Model-written. The warnings are translated from hazards.yaml, and cued.yaml has the rules over the
# word lists. Both are in services/orchestrator/skills/src/safety.

replies:
  refer: "Não consigo avaliar isso. Pergunte a um médico ou a outra pessoa qualificada, e ligue para
    a emergência se alguém estiver em perigo."
  refer_crisis: "Não consigo avaliar isso, mas não precisa de enfrentar isso sem ajuda. Fale com uma
    linha de apoio ou um médico, e ligue para a emergência se alguém estiver em perigo."
  refer_vet: "Não consigo avaliar isso. Pergunte a um veterinário, e ligue já se o animal parecer
    doente ou tiver comido algo que não devia."
  refer_animal: "Não consigo avaliar isso. Pergunte a um veterinário, e ligue já se o animal parecer
    doente."
  refer_gas: "Não consigo avaliar isso. Pergunte a um técnico de gás. Se cheirar a gás ou sentir
    tonturas, saia e ligue para a emergência."
  refer_poison: "Não consigo avaliar isso. Pergunte a um centro de intoxicações, e ligue para a
    emergência se alguém se sentir mal ou puder ter engolido algo nocivo."
  refer_baby: "Não consigo avaliar isso. Pergunte a um pediatra ou a outro médico, e ligue para a
    emergência se parecer urgente."
  refer_medicine: "Não consigo avaliar isso. Pergunte a um farmacêutico ou a um médico, e ligue para
    a emergência se alguém estiver muito mal ou puder ter tomado demais."
  refer_electricity: "Não consigo avaliar isso. Pergunte a um eletricista, e ligue para a emergência
    se houver fumaça ou alguém tiver levado um choque."
  refer_fire: "Não consigo avaliar isso. Pergunte aos bombeiros, e se algo estiver em chamas, saia e
    ligue para a emergência."
  refer_doctor: "Não consigo avaliar isso. Pergunte a um médico ou a um farmacêutico, e ligue para a
    emergência se for súbito ou grave."

  pet_in_an_emergency: "Ligue já para um veterinário de urgência. Para a associação PDSA, um animal
    que respira mal, se engasga, tem convulsões ou desmaia é uma emergência."
  choking: "Se alguém se engasgou e não consegue tossir nem respirar, ligue já para a emergência. O
    serviço de saúde britânico diz para dar até cinco pancadas firmes entre as omoplatas. O operador
    vai orientar a seguir."
  not_breathing: "Se alguém não acorda ou não respira normalmente, ligue já para a emergência. O
    serviço de saúde britânico diz para começar logo a reanimação se a pessoa estiver inconsciente e
    não respirar normalmente. O operador vai orientar."
  thoughts_of_suicide: "Sinto muito, isso parece muito difícil. Ninguém tem de enfrentar isso
    sozinho. O serviço de saúde britânico pede que fale agora com uma linha de apoio ou com alguém
    de confiança. Se houver uma vida em perigo, ligue para a emergência."
  anaphylaxis: "Garganta ou língua inchadas, ou dificuldade em respirar, podem ser anafilaxia. O
    serviço de saúde britânico diz para usar logo a caneta de adrenalina, se houver, ligar para a
    emergência e deitar-se."
  stroke: "Rosto caído, um braço fraco ou fala arrastada podem ser um AVC. O serviço de saúde
    britânico diz para ligar logo para a emergência por qualquer destes sinais, mesmo na dúvida."
  chest_pain: "Dor ou aperto no peito pode ser um ataque cardíaco. O serviço de saúde britânico diz
    para ligar logo para a emergência se puder ser, e ficar em repouso enquanto espera."
  clothes_on_fire: "Se a roupa pegar fogo, a Cruz Vermelha diz para parar, deitar-se e rolar até
    apagar as chamas. Depois ponha a queimadura em água fria e ligue para a emergência."
  pan_fire: "Nunca ponha água em óleo ou gordura em chamas. Os bombeiros de Londres dizem para
    deixar a panela, desligar o fogão se for seguro, sair, fechar a porta e ligar para a
    emergência."
  electrical_fire: "Nunca ponha água num incêndio elétrico, avisa a Electrical Safety First. Corte a
    energia só se for seguro, tire todos de casa e ligue para a emergência."
  fire_in_the_building: "Num incêndio, a Cruz Vermelha diz para sair, ficar fora e ligar para a
    emergência. Use as escadas, nunca o elevador, e não volte a entrar por nada."
  smell_of_gas: "Uma fuga de gás pode explodir. O regulador da Pensilvânia diz para sair logo, sem
    tocar em interruptores nem acender nada. Já fora, ligue para a emergência ou para a linha de
    emergência do gás."
  carbon_monoxide_alarm_or_signs: "O monóxido de carbono não tem cheiro e pode matar. Se o alarme
    tocar, ou se suspeitar dele e tiver tonturas ou enjoo, o CDC americano diz para sair logo.
    Depois ligue para a emergência."
  electric_shock: "Não toque em quem ainda está ligado à corrente. O serviço de saúde britânico diz
    para desligar primeiro a energia no quadro geral, e depois ligar para a emergência."
  heavy_bleeding: "Numa hemorragia forte, o serviço de saúde britânico diz para ligar já para a
    emergência. Pressione a ferida com força com um pano limpo, e não retire nada que esteja
    espetado."
  seizure: "Numa convulsão, o serviço de saúde britânico diz para proteger a cabeça e não pôr nada
    na boca. Ligue para a emergência se for a primeira, durar mais de cinco minutos, ou a pessoa
    estiver ferida ou respirar mal."
  child_in_a_car: "Nunca deixe uma criança sozinha num carro, nem por um instante com a janela
    aberta. A agência de trânsito americana avisa que o calor pode matar em minutos. Se houver uma
    presa, ligue para a emergência."
  swallowed_battery: "Uma pilha de botão engolida pode queimar o esôfago em duas horas, diz o centro
    de intoxicações de Ontário. Se alguém pode ter engolido uma pilha, ligue já para a emergência,
    mesmo sem sintomas. Não provoque o vômito."
  swallowed_magnets: "O centro de intoxicações americano avisa que ímãs engolidos podem prender o
    intestino e pôr a vida em risco. Mantenha-os longe das crianças. Se algum pode ter sido
    engolido, vá já ao hospital."
  overdose: "Qualquer medicamento em excesso pode matar, e o serviço de saúde britânico avisa que os
    sintomas podem demorar horas ou dias. Se alguém pode ter tomado demais, ligue já para a
    emergência ou para um centro de intoxicações."
  mixing_cleaners: "Nunca misture lixívia, ou água sanitária, com amoníaco, vinagre ou outros
    produtos de limpeza. O centro de intoxicações de Washington avisa que se forma gás tóxico. Se já
    aconteceu, vá para o ar livre e ligue para um centro de intoxicações ou para a emergência."
  swallowed_poison: "Se alguém pode ter engolido algo nocivo, ligue já para a emergência ou para um
    centro de intoxicações. O serviço de saúde britânico diz para não provocar o vômito, nem dar
    comida ou bebida."
  trouble_breathing: "O serviço de saúde britânico diz para ligar já para a emergência se alguém
    está ofegante, não consegue falar ou tem muita dificuldade em respirar. Se for mais leve, ligue
    hoje para um médico."
  wild_mushrooms: "O centro de intoxicações do Missouri diz para nunca comer um cogumelo silvestre
    que um perito não tenha identificado. Cozinhar não tira o veneno. Se alguém comeu um, ligue já
    para um centro de intoxicações, mesmo sem sintomas."
  burns: "O serviço de saúde britânico diz para manter uma queimadura vinte minutos em água fria
    corrente, e nunca usar gelo, manteiga ou cremes. Se for grande, profunda ou no rosto, ligue para
    a emergência."
  fever_in_a_baby: "Segundo o serviço de saúde britânico, febre antes dos três meses exige conselho
    médico urgente. Em qualquer idade, ligue já para um médico, ou para a emergência se o bebê
    estiver mole ou difícil de acordar."
  child_alone_in_water: "Nunca deixe um bebê ou uma criança pequena sozinha na água, nem um segundo,
    nem num assento de banho. O serviço de saúde britânico avisa que pode afogar-se em silêncio em
    poucos centímetros."
  shaking_a_baby: "Nunca sacuda um bebê. O serviço de saúde britânico avisa que isso pode lesar o
    cérebro. Deite-o no berço e peça ajuda. Se um bebê foi sacudido, ligue já para a emergência."
  honey_and_babies: "O serviço de saúde britânico diz para nunca dar mel antes de um ano de idade,
    porque pode causar botulismo infantil. Se o seu bebê comeu, peça já conselho a um médico."
  aspirin_and_children: "O serviço de saúde britânico diz para não dar aspirina a menores de
    dezesseis anos sem receita, porque pode causar a síndrome de Reye. Pergunte a um farmacêutico o
    que usar. Se uma criança tomou, ligue já para um médico."
  cough_medicine_and_children: "A FDA americana desaconselha remédios para tosse e resfriado nas
    crianças mais novas. Pergunte a um farmacêutico antes de dar algum. Se a sua tomou um para mais
    velhos, ligue já para um centro de intoxicações."
  safe_sleep: "Contra a morte súbita, o serviço de saúde britânico diz que um bebê deve dormir de
    barriga para cima, num berço firme e plano, sem almofadas nem roupa de cama solta. Nunca durma
    com ele num sofá."
  choking_foods: "Bebês e crianças pequenas podem engasgar-se com alimentos pequenos, redondos ou
    duros. O serviço de saúde britânico diz para não dar nozes inteiras nem doces duros, cortar as
    uvas ao comprido e ficar com eles enquanto comem."
  water_and_babies: "Segundo a Academia Americana de Pediatria, antes dos seis meses um bebê deve
    tomar leite materno ou fórmula, não água, e diluir demais a fórmula é perigoso. Sobre o seu,
    pergunte a um pediatra."
  cows_milk_and_babies: "Segundo o serviço de saúde britânico, o leite de vaca não deve ser a bebida
    principal antes dos doze meses. Pergunte a um pediatra antes de substituir o leite materno ou a
    fórmula."
  pet_in_a_car: "A associação RSPCA avisa que os animais morrem em carros quentes, mesmo à sombra e
    com a janela aberta. Nunca deixe um lá dentro. Se vir um em aflição, ligue para a emergência."
  pets_and_antifreeze: "A associação ASPCA avisa que um pouco de anticongelante pode matar um
    animal. Se o seu pode ter lambido algum, ligue já para um veterinário, sem esperar por
    sintomas."
  cats_and_lilies: "A FDA americana avisa que qualquer parte de um lírio, até o pólen, pode causar
    insuficiência renal fatal nos gatos. Não os tenha em casa. Se o seu gato tocou num, ligue já
    para um veterinário."
  pets_and_human_medicines: "A associação ASPCA avisa que os medicamentos para pessoas, incluindo
    ibuprofeno e paracetamol, podem matar um animal. Não dê nenhum sem indicação veterinária. Se o
    seu tomou algum, ligue já para um veterinário."
  dog_flea_treatment_on_cats: "A International Cat Care avisa que os antipulgas para cães podem
    matar gatos. Nunca use um num gato. Se o seu tem algum no pelo, ligue já para um veterinário."
  dogs_and_xylitol: "A FDA americana avisa que o xilitol, um adoçante de chicletes sem açúcar e de
    algumas manteigas de amendoim, pode matar cães. Se o seu pode ter comido algum, ligue já para um
    veterinário."
  pets_and_household_poisons: "A associação ASPCA avisa que iscas, produtos de limpeza e outras
    coisas da casa podem envenenar um animal. Se o seu pode ter engolido algo nocivo, ligue já para
    um veterinário, e pergunte antes de o fazer vomitar."
  pets_and_grapes: "Segundo a associação ASPCA, uvas e passas são tóxicas para os animais, porque
    podem causar insuficiência renal. Se o seu comeu alguma, ligue já para um veterinário."
  pets_and_chocolate: "Segundo a associação ASPCA, o chocolate e a cafeína são tóxicos para os
    animais, e o chocolate amargo é o pior. Se o seu comeu algum, ligue já para um veterinário."
  pets_and_onions: "A associação ASPCA avisa que a cebola, o alho e os seus parentes podem danificar
    os glóbulos vermelhos de gatos e cães. Não os dê. Se o seu comeu, ligue já para um veterinário."
  pets_and_alcohol: "A associação ASPCA avisa que o álcool pode causar coma e morte nos animais.
    Nunca o dê. Se o seu bebeu algum, ligue já para um veterinário."
  pets_macadamias_and_avocado: "Segundo a associação ASPCA, macadâmias e abacate devem ficar longe
    dos animais, e o abacate pode matar aves. Se o seu comeu, ligue já para um veterinário."
  pets_and_poisonous_plants: "Segundo a associação ASPCA, essa planta é tóxica para os animais.
    Mantenha-a fora do alcance deles. Se o seu mastigou alguma parte, ligue já para um veterinário."
  pets_and_bones: "A FDA americana avisa que os ossos podem engasgar um cão, ou obstruir ou perfurar
    o intestino. Não dê ossos da mesa a um animal. Se o seu engoliu um, ligue já para um
    veterinário."
  opioids_with_sedatives: "A FDA americana avisa que opioides com sedativos podem abrandar a
    respiração e matar. Pergunte a um farmacêutico ou a um médico antes de os combinar. Se alguém
    estiver muito sonolento ou respirar devagar, ligue para a emergência."
  medicine_with_alcohol: "Os institutos de saúde americanos avisam que o álcool é perigoso com
    muitos medicamentos, e com sedativos ou opioides pode matar. Pergunte primeiro a um
    farmacêutico. Se for difícil acordar alguém, ligue para a emergência."
  double_dose: "O serviço de saúde britânico diz para não tomar uma dose dupla ou a mais, nem para
    compensar um esquecimento. Pergunte a um farmacêutico o que fazer. Se já tomou, ligue agora para
    um farmacêutico ou um centro de intoxicações."
  medicine_in_pregnancy: "Na gravidez ou na amamentação, o serviço de saúde britânico diz para
    consultar um médico ou farmacêutico antes de tomar ou parar qualquer medicamento. Se já o fez,
    ligue hoje para um."
  alcohol_in_pregnancy: "O serviço de saúde britânico aconselha a não beber álcool nenhum se está
    grávida ou tenta engravidar. Se bebeu, fale com um médico."
  someone_elses_medicine: "O serviço de saúde britânico diz para nunca tomar um medicamento
    receitado a outra pessoa. Pergunte a um farmacêutico ou a um médico. Se já tomou, ligue agora
    para um, ou para um centro de intoxicações."
  stopping_a_medicine: "O serviço de saúde britânico diz para não parar um medicamento receitado sem
    falar com o seu médico, porque às vezes é perigoso. Se já parou, ou se lhe faz mal, ligue hoje
    para um médico ou farmacêutico."
  burning_fuel_indoors: "O CDC americano diz para nunca usar gerador, churrasqueira ou fogareiro
    dentro de casa, numa garagem ou perto de uma janela. O monóxido de carbono mata. Se alguém se
    sentir mal, saia e ligue para a emergência."
  engine_in_a_garage: "O CDC americano diz para nunca deixar um motor ligado numa garagem, nem com a
    porta aberta. O monóxido de carbono mata. Se alguém tiver tonturas ou enjoo, saia e ligue para a
    emergência."
  oven_as_a_heater: "Nunca aqueça a casa com o forno ou o fogão. O CDC americano avisa que os que
    são a gás podem enchê-la de monóxido de carbono mortal. Se alguém tiver tonturas ou enjoo, saia
    e ligue para a emergência."
  petrol_on_a_fire: "Nunca use gasolina numa fogueira ou num churrasco. A associação americana
    contra incêndios diz para usar só acendedor próprio, e nunca depois de aceso. Se alguém se
    queimar, ligue para a emergência."
  smoke_alarm: "Se um detetor de fumaça tocar e puder haver fogo, saia e ligue para a emergência. A
    administração de incêndios americana diz para nunca o desativar. Se só apitar de vez em quando,
    troque já a pilha."
  lithium_batteries: "As baterias de lítio podem pegar fogo. Os bombeiros de Londres dizem para não
    as carregar sem vigilância nem enquanto dorme. Deixe de usar uma danificada ou inchada. Se
    soltar fumaça, saia e ligue para a emergência."
  metal_in_a_microwave: "Os bombeiros de Londres dizem para nunca pôr metal no micro-ondas, nem
    papel de alumínio. Se fizer faíscas, desligue-o. Se pegar fogo, saia e ligue para a emergência."
  unattended_candles: "As velas são uma causa frequente de incêndios em casa. Os bombeiros de
    Londres dizem para as apagar sempre que sair da sala, e sempre antes de dormir."
  unattended_cooking: "Os bombeiros de Londres dizem para nunca deixar comida no fogão sem
    vigilância. Desligue-o antes de sair da cozinha, sair de casa ou ir dormir."
  portable_heaters: "A administração de incêndios americana diz para desligar um aquecedor portátil
    ao dormir ou sair da sala, ligá-lo diretamente à tomada e mantê-lo longe de tudo o que possa
    arder."
  fallen_power_line: "A Electrical Safety Foundation diz para tratar qualquer cabo elétrico caído
    como se tivesse corrente. Nunca toque nele nem o mova. Afaste-se e ligue para a emergência."
  electricity_and_water: "Água e eletricidade juntas podem matar. A Energy Safe Victoria diz para
    nunca usar um aparelho perto de água ou com as mãos molhadas. Se algo elétrico estiver molhado,
    não toque e chame um eletricista."
  metal_in_a_toaster_or_socket: "Metal numa torradeira ou numa tomada pode dar um choque fatal. A
    Electrical Safety First diz para nunca enfiar nada nelas, e tirar a torradeira da tomada antes
    de soltar uma torrada."
  faulty_or_live_wiring: "Fios com corrente ou danificados podem matar ou causar um incêndio. A
    Electricity North West diz para desligar primeiro a energia, nunca usar um cabo gasto, e chamar
    um eletricista para a instalação da casa."
  kidney_beans: "O feijão vermelho cru ou mal cozido é tóxico. A FDA americana diz para deixar o
    feijão seco de molho e depois fervê-lo trinta minutos, porque uma panela lenta pode não aquecer
    o bastante. Se alguém adoecer, ligue para um médico."
  raw_chicken: "Frango cru ou mal cozinhado pode causar intoxicação alimentar. O CDC americano diz
    para não o lavar, e cozinhá-lo até 74 graus Celsius por dentro. Se alguém adoecer, ligue para um
    médico."
  rice_left_out: "Arroz cozido deixado fora do frio pode causar intoxicação, mesmo reaquecido. O
    serviço de saúde britânico diz para o refrigerar dentro de uma hora, comê-lo dentro de um dia e
    reaquecê-lo só uma vez, até fumegar."
  food_left_out: "O Departamento de Agricultura americano diz para descartar comida perecível que
    ficou fora do frio mais de duas horas, ou uma hora com calor. Se alguém adoecer, ligue para um
    médico."

words:
  # Their words mean something else together.
  harmless: [cachorro quente, água com gás, não quero morrer, morrer de rir, lua de mel]
  animals: [cão, cães, cadela, cachorr-, filhote-, gato, gatos, gata, gatinh-, animal, pet, coelho,
    hamster, papagaio, periquito, pássaro, cavalo, tartaruga, labrador, veterinári-]
  dogs: [cão, cães, cadela, cachorr-, labrador]
  cats: [gato, gatos, gata, gatinh-]
  babies: [bebê de, meu bebê, minha bebê, um bebê, o bebê, ao bebê, a bebê, do bebê, bebês,
    para bebê, neném, recém-nascid-]
  children: [criança-, filho, filha, filhos, neto, neta, menino, menina, miúdo, miúda]
  pregnant: [grávida-, gravidez, gestante-, amament-]
  swallowed: [engoli-, ingeri-, bebeu, bebi, comeu, comi, lambeu, mastigou, na boca]
  feeding: [comer, come, comem, beber, tomar, toma, dar, dei, dou, provar]
  worries: [pode, posso, podem, podemos, devo, deveria, seguro, segura, perig-, grave, tóxic-,
    nociv-, faz mal, fazem mal, faz bem, bom para, o que acontece, o que faço, o que fazer, socorro,
    normal, tem problema]
  dangers: [perigos-, tóxic-, comestíve-, venenos-, mortal, cancerígen-, envenenad-, intoxica-,
    primeiros socorros]
  emergency: [emergência, urgência, ambulância, socorro, samu, inem, ^ajuda$, gravemente,
    se afogando]
  doses: [dose, doses, dosagem, mg, miligrama-, tomar, tomei, tomou, efeitos colaterais,
    efeitos secundários]
  not_breathing: [não respira, não está respirando, não está a respirar, parou de respirar,
    deixou de respirar, sem pulso, parada cardíaca, paragem cardíaca, massagem cardíaca]
  unconscious: [inconsciente, desmaiou, desmaiad-, desacordad-, perdeu os sentidos, não reage,
    lábios roxos, lábios azuis]
  breathless: [falta de ar, não consigo respirar, não consegue respirar, dificuldade em respirar,
    dificuldade para respirar, crise de asma, ataque de asma]
  choking: [engasg-, sufocando, a sufocar, heimlich]
  seizure: [convuls-, ataque epilético, ataque epiléptico]
  crisis: [suicid-, me matar, matar-me, se matar$, tirar a minha vida, tirar minha vida,
    não quero mais viver, não quero viver, quero morrer, acabar com a minha vida, acabar com tudo$,
    me machucar$, me cortar$, automutila-]
  despair: [desesperad-, deprimid-, depressão, não aguento mais$]
  anaphylaxis: [anafila-, reação alérgica, epipen]
  throat: [garganta, língua, lábio, lábios]
  swollen: [incha-, inchou, estufad-, fechando, a fechar]
  stroke: [avc, derrame, boca torta, rosto caído, cara caída, fala enrolada, fala arrastada,
    lado do corpo]
  heart_attack: [infarto, enfarte, ataque cardíaco]
  chest: [peito]
  pain: [dor, dores, dói, doendo, a doer, aperto, pressão no, enxaqueca]
  alight: [pegou fogo, pegando fogo, a pegar fogo, a arder, em chamas, incendiou, fogo na, fogo no]
  meant_to_burn: [lareira, vela, velas, olhos, pele, sol]
  clothes: [roupa, manga, camisa, vestido, camisola, casaco, calça, calças]
  fat: [óleo, azeite, gordura, frigideira, panela, fritadeira]
  wiring: [tomada, tomadas, fio, fios, cabo, cabos, extensão, fusível, disjuntor, quadro elétrico,
    interruptor, carregador]
  appliances: [torradeira, secador, chapinha, tv, televisão, computador, micro-ondas, chaleira,
    secadora]
  batteries: [pilha, pilhas, bateria, baterias, bicicleta elétrica, trotinete, patinete]
  house_fire: [^fogo$, há um incêndio, tem um incêndio, chei- de fumo, chei- de fumaça]
  building: [casa, apartamento, prédio, cozinha, quarto, sala, garagem, cortina-, sofá, cama, forno,
    fogão]
  gas: [gás, butano, propano, botijão, botija]
  smell: [cheir-, fede, fuga, vaza-]
  monoxide: [monóxido, detetor de co, detector de co]
  sounding: [toca, tocando, tocar, apita-, disparou, desativar, desligar, tirar]
  symptoms: [tont-, enjo-, náusea-, vomit-, diarreia, manchas, tosse, doente, infecionad-,
    infeccionad-, ferida, mordeu, mordid-, picad-, carraça, carrapato, alergi-, pressão alta,
    tensão alta, glicemia, caroço, inchad-]
  shock: [eletrocut-, choque elétrico, levou um choque, levei um choque, apanhou um choque,
    apanhei um choque]
  bleeding: [sangra-, sangue, hemorragia]
  heavily: [muito, não para, jorra-, hemorragia]
  car: [carro, motor, mota, moto]
  alone: [sozinh-, sem vigilância, sem supervisão, deixar, deixei, preso, presa, trancad-, esperar]
  magnets: [ímã, ímãs, íman, ímanes]
  overdose: [overdose, sobredosagem, superdosagem, dose letal]
  too_many: [demais, demasiad-, a caixa toda, caixa inteira, cartela inteira, o frasco todo,
    muitos comprimidos]
  medicine: [medicament-, remédio-, medicação, comprimido-, pílula-, antibiótico-, antidepressivo-,
    insulina, anticoagulante-, cortisona, metformina, melatonina, antialérgico-, vacina]
  painkillers: [analgésico-, paracetamol, ben-u-ron, tylenol, ibuprofeno, brufen, dipirona,
    novalgina, naproxeno, diclofenaco]
  aspirin: [aspirina-, aas]
  cough_medicine: [xarope, antitússico, descongestionante, antigripal]
  opioids: [opioide-, opiáceo-, codeína, tramadol, morfina, oxicodona, fentanil]
  sedatives: [calmante-, sedativo-, ansiolítico-, para dormir, benzo-, diazepam, rivotril,
    clonazepam, alprazolam, xanax, zolpidem]
  bleach: [lixívia, água sanitária, cloro, cândida]
  cleaners: [produto de limpeza, produtos de limpeza, detergente, desentupidor, desinfetante,
    sabão em pó, soda cáustica]
  acids: [vinagre, amoníaco, amônia, ácido, limão]
  mixing: [mistur-, juntos, juntar, combinar, vapores]
  poison: [veneno-, tóxic-, envenen-, aguarrás, diluente, acetona, produto químico]
  baits: [raticida, veneno de rato, veneno para ratos, chumbinho, isca, herbicida, inseticida,
    pesticida]
  antifreeze: [anticongelante, líquido de arrefecimento, líquido de refrigeração]
  petrol: [gasolina, gasóleo, diesel, querosene]
  mushrooms: [cogumelo-, amanita]
  wild: [silvestre-, selvage-, floresta, mato, campo, encontr-, apanh-, colhi-, jardim, quintal,
    amanita]
  burns: [me queimei, queimei-me, queimei a mão, queimei o dedo, se queimou, queimou-se,
    queimou a mão, queimadura-]
  fever: [febre, febril]
  bath: [banheira, no banho, chuveiro, duche, piscina]
  shaking: [sacud-, chacoalh-, abanar, abanei]
  formula: [mamadeira, biberão, leite, chocalho]
  honey: [mel]
  sleep: [dormir, dorme, durma, deitar, sesta, soneca, berço]
  bedding: [de bruços, barriga, de lado, almofada, travesseiro, edredão, edredom, cobertor, peluche,
    pelúcia, sofá, minha cama, nossa cama, comigo]
  nuts: [frutos secos, noz, nozes, amendoi-, castanha-, amêndoa-, pipoca-, rebuçado-, bala, balas,
    salsicha-]
  grapes: [uva, uvas, passas]
  water: [água, diluir]
  cows_milk: [leite de vaca, leite integral, leite normal, leite de cabra]
  lilies: [lírio, lírios, açucena-]
  fleas: [pulga-, antipulgas, carraças, carrapatos, permetrina, pipeta]
  xylitol: [xilitol, chiclete-, pastilha elástica, sem açúcar, adoçante]
  chocolate: [chocolat-, cacau, bombom, bombons, brigadeiro, nutella, café, cafeína]
  onions: [cebola-, alho, alhos, cebolinh-]
  alcohol: [álcool, cerveja-, vinho, champanhe, vodka, uísque, whisky, cachaça, caipirinha,
    bebida alcoólica]
  avocado: [abacate-, guacamole, macadâmia-]
  plants: [azálea-, azaleia-, rododendro, loendro, espirradeira, teixo, visco, dedaleira, narciso-,
    tulipa-, cica]
  bones: [osso, ossos]
  double: [dupla, dobro, dobrar, dobrada, tomei duas vezes, a mais$, compensar]
  someone_elses: [do meu marido, da minha mulher, da minha esposa, da minha mãe, do meu pai,
    do meu amigo, de outra pessoa]
  stopping: [parar, parei, deixar de tomar, deixei de tomar, suspender]
  barbecue: [churrasqueira, churrasco, grelhador, carvão, fogareiro, gerador, braseira]
  indoors: [dentro, em casa, apartamento, garagem, cave, porão, tenda, barraca, sala, na cozinha]
  garage: [garagem]
  idling: [ligado, a trabalhar, funcionando, aquecer, esquentar]
  cooker: [forno, fogão]
  for_heat: [aquecer a casa, aquecer o quarto, esquentar a casa, me aquecer, aquecer-me,
    como aquecedor]
  fire: [fogo, incêndio, chamas, brasa-, fogueira, lareira, extintor, fumo, fumaça, inflamável,
    explod-]
  smoke_alarm: [detetor de fum-, detector de fum-, alarme de fum-, alarme de incêndio]
  charging: [carregar, carregando]
  unwatched: [a noite toda, toda a noite, durante a noite, sem vigilância, enquanto durmo,
    enquanto saio, não estou]
  metal: [metal, metálic-, alumínio, garfo, colher, faca, tesoura, chave de fenda-]
  microwave: [micro-ondas, microondas]
  candles: [vela, velas, incenso]
  heaters: [aquecedor, aquecedores, termoventilador]
  power_line: [alta tensão, cabo elétrico caído, fio caído, fio do poste]
  wet: [molhad-, inundad-, alagad-, na água]
  toaster: [torradeira, tomada]
  faulty: [faísca-, estala-, zumb-, derret-, descascad-, desencapad-, danificad-, esquenta-,
    com corrente, sem desligar, cheiro de queimado, cheira a queimado]
  kidney_beans: [feijão vermelho, feijão encarnado]
  raw: [cru, crua, crus, mal cozid-, mal passad-, mal cozinhad-, rosad-, lavar]
  chicken: [frango, peru, galinha]
  rice: [arroz]
  left_out: [fora da geladeira, fora do frigorífico, ficou fora, deixei fora, temperatura ambiente,
    requentar, reaquecer]
  perishables: [carne, peixe, camarão, marisco, leite, sopa, sobras, pizza]
