# de/guard.yaml explains the lists.

words:
  things: [luz, luzes, lâmpada, lâmpadas, candeeiro-, abajur, luminária-, iluminação, brilho,
    aquecimento, aquecedor-, radiador-, termostato-, ar condicionado, ventilador-, ventoinha-, porta,
    portas, portão, janela, janelas, persiana-, cortina-, estore, estores, toldo, fechadura, tomada,
    tomadas, interruptor-, forno, fogão, cafeteira, máquina de café, chaleira, máquina de lavar,
    secadora, lava-louça-, geladeira, frigorífico, congelador, aspirador-, corta-relva, irrigação,
    sensor-, câmera, câmara, campainha, caldeira, bateria, cena]
  rooms: [cozinha$, na cozinha, da cozinha, sala, quarto, quartos, banheiro, casa de banho, corredor,
    cave, porão, garagem, jardim, quintal, varanda, terraço, escritório, sótão, em casa, na casa]
  timers: [temporizador-, timer-, cronômetro, despertador, acorda-me, acorde-me, me acord-, acordar,
    alarme-, lembrete-, lembra-me, lembre-me, me lembr-, lembrar você, lembrar-te, te lembrar, avisa-me,
    me avis-]
  lists: [lista, listas, tarefas, afazeres]
  calendar: [agenda, calendário, compromisso-, consulta, reunião, reuniões, evento, eventos, meu horário]
  notes: [minhas notas, uma nota, anotações, anotei]
  messages: [mensagem, mensagens, sms, e-mail-, email-, correio, whatsapp, chamada, chamadas, ligação,
    telefon-, liga para, ligue para, ligar para, caixa de entrada, contato-, contacto-, tweet-, twitter,
    facebook, instagram]
  purchases: [pede, peça um-, pedir, pedido, encomend-, reserva, reserve, reservar, transferência,
    pix, táxi, uber, bilhete, bilhetes, passagem, entrega, meu saldo, para viagem, uma mesa para,
    mesa para]
  media: [música, músicas, canção, canções, faixa, álbum, playlist, lista de reprodução, rádio, podcast-,
    audiolivro, tv, televisão, coluna, caixa de som, volume, o som, mais alto$, mais baixo$, silencia-,
    spotify, netflix, reproduz-, ^toca, ^toque, ouvir]
  weather: [o tempo, clima, chuva, chove, chover, chovendo, neve, nevar, tempestade, trovoada,
    vento, ensolarado, nublado, geada, guarda-chuva, casaco, lá fora, nascer do sol, pôr do sol,
    pólen, temperatura, fazer frio, fazer calor, fazer sol, chuvoso, sol, nevoeiro, neblina,
    granizo, calor, frio, quente, úmido, húmido, umidade, humidade, gelo, camisola, protetor solar]
  events: [ganhou, venceu, jogo, placar, resultado-, preço, custa, comboio-, trem, autocarro, ônibus,
    metro, voo, aberto, cinema, acontecendo, a acontecer, presidente, eleiç-]
  sums: [mais, menos, vezes, dividido, a dividir, multiplicado, por cento, raiz, elevado, ao quadrado,
    "+", "%", converte, converta, quanto é, quanto são]

  abilities: [que sabes fazer, que podes fazer, que você sabe fazer, que você pode fazer,
    que você faz$, que consegues fazer, tuas funções, suas funções]
  view: [que vês, que você vê, que você está vendo, que estás a ver, consegues ver isto, está me vendo,
    que estou segurando, na minha mão, na minha tela, no meu ecrã, nesta imagem, nesta foto]
  remember: [lembra-te, lembre-se, não te esqueças, não se esqueça, memoriza, memorize]
  clock: [que horas são, que hora é, hora atual, diz-me as horas, que dia é hoje, data de hoje,
    fuso horário, diferença horária]
  news: [notícias, manchetes, novidades, a bolsa$, as ações, cotação, câmbio, bitcoin, trânsito,
    engarrafamento, horário de, horários, perto de mim, perto daqui, aqui perto, mais próxim-,
    loteria, na internet, na web, google, próximo comboio, próximo trem, próximo ônibus,
    próximo autocarro, sessões, em cartaz, no cinema, que cinema, que filmes, quais filmes,
    por perto, na televisão]
  forecast: [previsão, meteorologia, como está o tempo, como vai estar o tempo, como está o clima,
    que tempo faz, vai chover, está chovendo, está a chover, alerta de tempo, frio lá fora,
    calor lá fora, de chover, o tempo em, o tempo para, o clima em]

  lead_ins: [só, rápido, lá]
  commands: [liga, ligue, ligar, desliga-, desligue, acende-, acenda, apaga, apague, apagar, abre,
    abra, abrir, fecha, feche, fechar, tranca, tranque, destranca, destranque, põe, ponha, pôr o,
    coloca-, coloque, bota, mete, ajusta-, ajuste, define, defina, definir, sobe, suba, baixa,
    baixe, abaixa, abaixe, aumenta-, aumente, diminui-, diminua, reduz, reduza, muda, mude, altera,
    altere, ativa-, ative, desativa-, desative, inicia-, inicie, pausa, pause, aquece, aqueça,
    passa o, passe o, limpa, limpe, aspira, aspire, corta, rega, regue, prepara, prepare, carrega,
    acorda-me, acorde-me, me acorda, me acorde, lembra-me, lembre-me, me lembra, me lembre, avisa,
    avise, me avisa, programa, programe, marca, marque, agende, adiciona-, adicione, acrescenta,
    remove, remova, elimina, exclui, exclua, tira, cancela-, cancele, cria, crie, criar, guarda,
    salva, salve, anota, anote, envia-, envie, manda-, mande, responde a, responda a, publica,
    telefona, chama, chame, pede, peça, encomenda, reserva, reserve, compra, compre, paga, pague,
    toca, toque, tocar, reproduz-, imprime, imprima, lê, leia, mostra-, mostre, encontra, encontre,
    procura, procure, pesquisa, pesquise, traz, traga, arruma]
  acts: [mais alto$, mais baixo$, ligar, desligar, acender, apagar, abrir, fechar, trancar, destrancar, colocar, deixar, ajustar,
    definir, subir, baixar, abaixar, aumentar, diminuir, mudar, ativar, desativar, iniciar, parar,
    aquecer, limpar, regar, acordar, lembrar, avisar, programar, marcar, agendar, adicionar, remover,
    cancelar, criar, guardar, salvar, enviar, mandar, telefonar, chamar, pedir, encomendar, reservar,
    comprar, pagar, tocar, reproduzir, ouvir, imprimir, ^faz, ^faça, ^deixa, ^deixe, ^escreve, ^escreva,
    ^mostra-, ^mostre, ^lê, ^leia, ^verifica, ^verifique, ^procura, ^procure, ^encontra, ^encontre]
  telling: [conta, conte, contar, explica-, explique, dizer, falar, descreve, descreva, inventa,
    invente, diz, diga, cita, cite, dá-me, me dá, me dê, ajuda-me, me ajuda, ajudar, recomenda-,
    recomende]
  wishes: [quero, queria, gostaria, gostava, preciso, queremos, precisamos, muito escuro, muito claro,
    muito alto, está frio, está calor]
  states: [ligad-, desligad-, aces-, apagad-, abert-, fechad-, trancad-, acabou, terminou, pronta,
    funcionando, a funcionar, tocando, a tocar, vazi-, chei-, carregad-, definid-, ativad-, marcad-,
    agendad-, recebi]
  readings: [quantos graus, temperatura, umidade, humidade, consumo, nível de, estado d-, tem alguém,
    está alguém, quem está em casa]
  now: [agora, neste momento, atual-, hoje, amanhã, ontem, esta noite, esta tarde, ainda, já, logo,
    fim de semana, esta semana, nesta semana, próxim-, últimas, segunda-feira, terça, quarta-feira,
    quinta-feira, sexta, sábado, domingo, vai estar, vai fazer, vai haver, preciso de, aqui]
  mine: [meu, minha, meus, minhas, noss-, tenho, temos, estou com, deixei]
  about_me: [onde deixei, onde eu deixei, onde pus, onde coloquei, onde está o meu, onde está a minha,
    onde está meu, onde está minha, cadê meu, cadê minha, como me chamo, como se chama o meu,
    qual é o meu, qual é a minha, qual é meu, qual o meu, qual a minha, quantos anos tenho, onde moro,
    te disse, sobre mim$, aniversário da minha, aniversário do meu]
  follow_ups: [^e o, ^e a, ^e no, ^e na, ^e os, ^e as, ^e amanhã, ^e se, também$, o mesmo, outra vez,
    de novo, ^mais, ^menos]
  general: [inventou, inventad-, descobriu, como funciona-, significa, significado, quer dizer,
    definição, em inglês, em francês, em espanhol, em português, traduz-, diferença entre,
    como se forma-, compôs, história de, história do, história da, soletra, como se escreve, como se diz]
  fiction: [piada, piadas, anedota, poema, poesia, uma história, conto, imagina, imagine, finge,
    finja, adivinha-, charada, quiz, sugestão, sugestões, ideia, ideias, receita, receitas, rima,
    elogio, resumo, redação, um exemplo, uma pergunta, dica, dicas, conselho, uma palavra,
    sinônimo-]

  assent: [claro que sim, com certeza, sem problema, sem problemas, não há problema, entendido,
    muito bem, perfeito, com prazer, tudo bem]
  done: [feito, pronto, está feito, já está, tudo pronto, concluído, é para já, é pra já, pode deixar,
    deixa comigo, agora mesmo]
  i_have: [acabei de, acabo de]
  deeds: [ligad-, ligar, desligad-, desligar, aces-, acender, apagad-, apagar, trancad-, destrancad-,
    ativad-, desativad-, programad-, configurad-, agendad-, reservad-, encomendad-, enviad-, enviar,
    guardad-, salvo, salva, excluíd-, cancelad-]
  maybe_deeds: [definid-, ajustad-, colocad-, adicionad-, removid-, abert-, fechad-, iniciad-, parad-,
    criad-, alterad-, aumentad-, diminuíd-, marcad-, anotad-, comprad-, regad-]
  i_do: [liguei, desliguei, acendi, apaguei, tranquei, destranquei, ativei, desativei, programei, agendei,
    reservei, encomendei, enviei, mandei, cancelei, ^ligando, ^desligando, ^acendendo, ^apagando,
    ^enviando, estou ligando, estou desligando, estou a ligar, estou a desligar]
  i_may_do: [defini, ajustei, coloquei, pus, adicionei, acrescentei, removi, abri, fechei, iniciei, parei,
    criei, mudei, alterei, aumentei, diminuí, baixei, marquei, anotei, guardei, salvei, pedi, comprei,
    paguei, reguei, ^tocando, ^a tocar, ^abrindo, ^fechando]
  i_will: [vou, irei]
  will_remember: [vou me lembrar, vou lembrar-me, vou lembrar disso, não vou esquecer, ^anotado$,
    fica anotado, tomei nota]
  has_been: [foi, foram, ficou, ^o seu, ^a sua, ^o teu, ^a tua, ^seu, ^sua]
  is_now: [já, agora]
  yours: [o seu, a sua, o teu, a tua, seu, sua, você tem, tens, não há nenhum-]
  supposing: [^se, quando, assim que, caso, antes de, certifique-se, verifique, você pode, podes, deveria]
  soothing: [é seguro, são seguros, são seguras, inofensiv-, pode comer, pode tomar, pode dar, você pode,
    podes, tudo bem]
  not_able: [não posso, não consigo, não sei, não sou capaz, não é possível]
  no_access: [não tenho acesso, não tenho como, não tenho a capacidade, não tenho forma, em tempo real]
  failed: [não consegui, não pude, não foi possível, não funcionou, falhou, não está disponível,
    indisponível, não encontrei, deu errado]
  sorry: [desculpa, desculpe, lamento, sinto muito, infelizmente, peço desculpa]
  offers: [quer, queres, deseja, devo, gostaria]
  anything_else: [mais alguma coisa, algo mais, outra coisa]
  stalling: [um momento, um instante, só um, vou verificar, vou ver, deixa-me, deixe-me, deixa eu]
  compositions: [querido, querida, caro, cara, prezad-, era uma vez, assunto]
