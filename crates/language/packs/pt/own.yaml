# The owner's own tools. The English file says what each list is for.

replies:
  ask: "O que devo pôr em «{{ name }}»?"
  ask_choice: '{{ name | capitalised }}: {% for it in choices %}{{ "" if loop.first else " ou " if loop.last else ", " }}{{ it }}{% endfor %}?'
  ask_switch: "Ligar ou desligar?"
  ask_flag: "{{ name | capitalised }}: sim ou não?"
  ask_length: "Durante quanto tempo?"
  ask_day: "Para que dia?"
  ask_time: "A que horas?"
  ask_moment: "Em que dia e a que horas?"
  ask_end: "Até quando?"
  ask_zone: "Para que cidade ou fuso horário?"
  ask_person: "Para quem?"
  ask_text: "O que deve dizer?"
  ask_origin: "De onde?"
  ask_destination: "Para onde?"
  if_meant: "Parece ser para a ferramenta {{ tool }}. {{ question }}"
  whose: 'O {{ number | decimal }} é para {{ names | join(" ou para ") }}?'
  without: "Essa ferramenta não aceita «{{ said }}». Devo {{ action }} mesmo assim?"
  "yes": "sim"
  "no": "não"
  nothing: "Não foi encontrado nada."
  none: "nenhum"
  more: "E mais {{ count }}."
  and_more: "mais {{ count }}"

words:
  prepositions: [ao, de, do, da, dos, das, desde, para, pra, até, por, em, "no", na, nos, nas, sobre, com,
    sem, entre, durante]
  articles: [o, a, os, as, um, uma, uns, umas, meu, minha, nosso, nossa]
  and: [e]
  joiners: [e, ou]
  links: [número, de, para]
  narrowing: [em, "no", na, para, pra, desde]
  delays: [em, daqui, dentro]
  present: [hoje, agora]
  periods: [semana, mês, ano, manhã, tarde, noite]
  again: [outra vez, de novo]
  going_on: [e, agora]
  idle: [dá, diz, diga, mostra, mostre, vê, veja, procura, procure, encontra, verifica, verifique, faz, faça,
    fazer, põe, coloca, vai, sai, passa, chega, vem, há, quero, queria, preciso, gostaria, quanto, quanta,
    quantos, quantas, ainda, atual, próximo, próxima, novo, nova, hoje, estado, resta, falta, horas]
  endings: [s, es, e, a, o, as, os, ar, er, ir, am, em, ado, ada, ido, ida, ando, ção, ue]
  synonyms:
    - adicionar adiciona acrescenta anota registar regista registrar registra guarda
    - enviar envia mandar manda
    - apagar apaga eliminar elimina remover remove
    - lançar lança jogar joga rolar rola atirar atira
    - regar rega irrigar irriga
    - lixo caixote contentor lixeira resíduos
    - encomenda pacote entrega
    - mensagem sms
    - computador pc
    - preço cotação custa
    - ativar ativa desativa liga ligar desliga desligar
    - velocidade rápida lenta
    - kg quilo quilograma
  readings: [mostra, mostrar, indica, diz, procura, procurar, pesquisa, consulta, consultar, lista, obtém,
    obter, devolve, verifica, que, qual, quais, quando, onde, quanto, quanta, próximo, próximos]
  deeds: [envia, enviar, manda, reserva, reservar, inicia, iniciar, liga, ligar, ativa, ativar, abre, abrir,
    fecha, fechar, apaga, apagar, elimina, cria, criar, adiciona, adicionar, guarda, guardar, regista,
    registra, encomendar, alimenta, rega, regar, imprime, imprimir, prepara, preparar, compra, lembra]
  undoing: [pare, parar, cancela, apaga, elimina, remove, desliga, desativa]
  "on": [liga, ligue, ligar, ativa, ative, ativar, ligado]
  "off": [desliga, desligue, desligar, desativa, desative, desativar, desligado]
  with: [com, e, mas]
  without: [sem, não, nada]
  talk: [porque, porquê, "por que", história, inventou, explica-, explique, poema, piada, canta, recomenda-,
    devo, deveria, "como se", "como posso", diferença, significa, funciona-, mundo, melhor, "^o que é um-"]
  wishes: [quero, queria, preciso, gostaria]
  stating: [são, era, foi, está, estão, tenho]
  whether: [se, que, qual, quando, onde, como, quant-]
  conditions: [se, quando, "assim que"]
  no_matter: ["tanto faz", qualquer, "não importa", "o de sempre", padrão]
  seconds: [segundo, segundos]
  minutes: [minuto, minutos]
  hours: [horas]
  days: [dia, dias]
  switch_names: [ativo, ativado, ligado, estado]
  zone_names: [fuso]
  moment_names: [quando, momento]
  date_names: [dia]
  time_names: [hora]
  origin_names: [origem, partida, início]
  origin_leads: [de, do, da, desde, entre]
  person_names: [destinatário, contacto, contato]
  person_leads: [a, ao, para, pra]
  destination_names: [destino, chegada, fim]
  destination_leads: [para, pra, a, ao, até, em, e]
  author_names: [autor, artista]
  author_leads: [de, por]
  code_names: [número, linha, código]
  code_leads: [número, linha]
  place_names: [local, lugar, cidade, divisão, paragem, parada, estação, loja, país, morada, endereço]
  place_leads: [em, "no", na, de, do, da, para]
  text_names: [mensagem, texto, conteúdo, nota]
  text_leads: [que, dizendo, "dizendo que", "a dizer", "a dizer que"]
  subject_names: [pesquisa, consulta, tema, assunto, pergunta]
  subject_leads: [sobre, "acerca de"]
  title_names: [título, nome, tarefa]
  title_leads: [chamado, chamada, intitulado, intitulada, "com o título"]

counts: {par: 2, dúzia: 12}

codes:
  "on": [ligado, liga]
  "off": [desligado, desliga]
  eur: [euros]
  usd: [dólares]
  gbp: [libras]
  jpy: [ienes]
  chf: ["francos suíços", francos]
  en: [inglês]
  de: [alemão]
  fr: [francês]
  es: [espanhol]
  nl: [neerlandês, holandês]
  pt: [português]
