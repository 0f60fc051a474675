# Model-written. en/lists.yaml explains it.

replies:
  can: "manter listas"
  shopping_name: "Lista de compras"
  to_do_name: "Lista de tarefas"
  called: '{{ "l" ~ name[1:] if (name | lower)[:5] == "lista" else "lista " ~ name if name else "lista" }}'
  added: "Adicionei {{ items | listed }} à {{ list }}."
  started_with: "Criei a {{ list }} com {{ items | listed }}."
  there: "A {{ list }} já tem {{ items | listed }}."
  moved: "Também passei para o Home Assistant {{ 'um item' if count == 1 else count ~ ' itens' }} que guardava aqui."
  ticked: "Risquei {{ items | listed }} da {{ list }}."
  unticked: "Voltei a pôr {{ items | listed }} na {{ list }}."
  removed: "Tirei {{ items | listed }} da {{ list }}."
  is_on: "A {{ list }} tem {{ items | listed }}."
  is_ticked: "Já riscou {{ items | listed }} da {{ list }}."
  not_on: "Não encontro {{ item }} {{ 'na ' ~ list if list else 'em nenhuma das suas listas' }}."
  not_found: '{% include "lists.not_on" %}{% if near %} Encontrei {{ near | listed }}.{% endif %}'
  on_several: "Deixei {{ items | listed }}, que está em mais de uma lista."
  rest: "{% if rest %} Diga “mais” para ouvir {{ 'o último' if rest == 1 else 'os outros ' ~ rest }}.{% endif %}"
  has: "A {{ list }} tem {% if rest %}{{ count }} itens, a começar por {% elif count > 3 %}{{ count }} itens: {% endif %}{{ items | listed }}.{% include 'lists.rest' %}"
  goes_on: "{{ items | listed }}.{% include 'lists.rest' %}{{ ' É tudo.' if not rest }}"
  one: "O número {{ position }} da {{ list }} é {{ items | listed }}."
  only: "A {{ list }} só tem {{ 'um item' if count == 1 else count ~ ' itens' }}."
  no_more: "Não há mais nada na {{ list }}."
  empty: "Não há nada na {{ list }}."
  none_ticked: "Não há nada riscado na {{ list }}."
  cleared: "Esvaziei a {{ list }}."
  cleared_ticked: "Tirei {{ 'um item riscado' if count == 1 else count ~ ' itens riscados' }} da {{ list }}."
  started: "Criei a {{ list }}."
  exists: "Já tem a {{ list }}."
  deleted: "Apaguei a {{ list }}."
  names: "Tem {{ 'uma lista' if count == 1 else 'duas listas' if count == 2 else count ~ ' listas' }}{{ ', incluindo' if count > lists | length else ':' }} {{ lists | listed }}."
  none: "Ainda não tem listas."
  no_list: "Não tem nenhuma {{ list }}."
  which_list: "Qual lista: {{ lists | join(' ou ') }}?"
  which_item: "Qual: {{ items | join(' ou ') }}?"
  what_to_add: "O que devo adicionar?"
  what_item: "Qual item?"
  what_name: "Que nome lhe dou?"
  away: "Não consigo falar com o Home Assistant, por isso isto vale só para as listas que guardo aqui."
  unavailable: "O Home Assistant não consegue chegar a {{ name }} neste momento."
  unable: "Essa lista não permite isso."
  not_ours: "Essa lista é do Home Assistant e só pode ser apagada lá. Posso esvaziá-la."
  changed_meanwhile: "A lista mudou entretanto. Peça outra vez."
  needs_a_name: "Uma lista precisa de um nome próprio."
  too_long: "É muito longo. Aceito no máximo {{ most }} caracteres."
  full: "As suas listas estão cheias, com {{ most }} itens. Tire primeiro os riscados ou esvazie uma lista."
  too_many: "Já tem {{ most }} listas, que é o máximo. Apague uma primeiro."
  to_add: "adicionar {{ items | listed }} à {{ list }}"
  to_start_with: "criar uma nova {{ list }} com {{ items | listed }}"
  to_keep_here: "guardar {{ items | listed }} numa {{ list }} minha, já que não consigo falar com o Home Assistant"
  to_read: "ler a {{ list }}"
  to_tick: "riscar {{ items | listed }} da {{ list }}"
  to_untick: "voltar a pôr {{ items | listed }} na {{ list }}"
  to_remove: "tirar {{ items | listed }} da {{ list }}"
  to_clear: "tirar {{ 'o único item' if count == 1 else 'os ' ~ count ~ ' itens' if count else 'tudo' }} da {{ list }}"
  to_clear_ticked: "tirar os itens riscados da {{ list }}"
  to_create: "criar uma nova {{ list }}"
  to_delete: "apagar a {{ list }}{% if count %} e {{ 'o seu único item' if count == 1 else 'os seus ' ~ count ~ ' itens' }}{% endif %}"

plurals: [["", s], [ao, oes], [ao, aes], [m, ns], [l, is], [r, res], [z, zes]]
ordinals: {primeiro: 1, primeira: 1, proximo: 1, segundo: 2, segunda: 2, terceiro: 3, terceira: 3, quarto: 4, quinto: 5,
  ultimo: -1, ultima: -1}

words:
  nouns: [lista]
  determiners: [o, a, os, as, um, uma, meu, minha, minhas, nossa, nosso, esta, essa, este, esse, toda]
  owning: [meu, minha, minhas, nossa, nosso]
  links: [de, do, da, dos, das, para, chamada, com o nome]
  shopping: [compras, supermercado, mercado]
  to_do: [tarefas, afazeres, coisas a fazer, coisas para fazer]
  of_tasks: [recados, trabalho, filmes, livros, leituras]
  no_lists: [lista de reprodução, lista de contatos, lista de contactos, lista de lembretes, lista de alarmes, lista de músicas, agenda]
  not_in_names: [em, na, "no", e, ou, está, estão, me, eu, se, não, com, tudo]
  towards: [à, na, em, da, de]
  answering: [chama-lhe, chame de, chama de]
  it: [isso, isto]
  all: [tudo, todos, todas]
  entries: [item, itens, artigo, artigos, coisa, coisas, linha, algo, alguma coisa, novo]
  numbering: [item, artigo, número, linha]
  of: [de, dos, das, com]
  done: [riscad-, marcad-, comprad-, concluíd-, feitos, feitas]
  around_done: [já, que, está]
  no_item: [^se, ^que, ^o que, ^não, ^nada, ^na, ^da, ^eu, ^me$]
  not_in_things: [eu, tu, você, ele, ela, me, nós, são, está, há, que, quem, qual, como, quando, onde, quanto, se, porque, não, sim,
    depois, obrigado, obrigada, isso, aqui, tempo, dinheiro, ideia, minuto, minutos, hora, horas, segundos, temporizador, timer,
    alarme, lembrete, evento, nota, música, agora, boa noite]
  articles: [o, a, os, as, um, uma, uns, umas, um pouco de]
  unsaid: [o, a, os, as, uns, umas, um pouco de, mais, também]
  and: [e, "&", e também, e mais]
  pairs: [pai e mãe, mãe e pai, preto e branco, romeu e julieta, head and shoulders]
  paired_flavours: [sal e vinagre, queijo e fiambre, presunto e queijo, cebola e salsa, mel e limão]
  tasks: [ligar, telefonar, escrever, enviar, mandar, pagar, comprar, buscar, devolver, cancelar, reservar, marcar, pedir,
    consertar, arranjar, limpar, arrumar, lavar, cortar, regar, dar, esvaziar, trocar, verificar, terminar, fazer, ir, ver,
    perguntar, pintar, passar, preparar, ler, tirar, levar, estudar]
  tasks_last: []
  goods: [leite, pão, ovo, manteiga, farinha, açúcar, sal, pimenta, arroz, massa, macarrão, esparguete, café, chá, cereais,
    aveia, queijo, iogurte, natas, creme, fiambre, presunto, salsicha, carne, frango, peixe, bacalhau, salmão, atum, maçã,
    banana, laranja, limão, pera, uva, morango, fruta, legumes, tomate, batata, cebola, alho, cenoura, pepino, pimento,
    alface, espinafre, cogumelo, ervilha, feijão, lentilha, grão, abacate, óleo, azeite, azeitona, vinagre, mostarda,
    ketchup, maionese, mel, doce, chocolate, bolacha, biscoito, bolo, gelado, sorvete, pizza, sopa, molho, fermento,
    trigo, coco, água, sumo, suco, cerveja, vinho, refrigerante, papel higiénico, guardanapo, sacos do lixo, saco de lixo,
    detergente, sabão, sabonete, champô, xampu, pasta de dentes, desodorante, fralda, pilha, vela, ração]
  flavours: [batatas]
  bases: [sal e vinagre]
  before_goods: [e meio, dois, duas, três, quatro, cinco, seis, dez, meio, meia, dúzia, litro, quilo, grama, pacote, garrafa, lata, frasco, saco, caixa, mais]
  after_goods: [fresco, fresca, integral, magro, desnatado, ralado, branco, tinto, vermelho, verde, preto, picada, moída, frita,
    congelado, natural, condensado]
  between_goods: [de, com, sem]
  ticking: [risc-, risque, marc-, marque]
  removing: [tira-, tire, remov-, apag-, exclu-, elimin-]

lists:
  lists_item: {wildcard: true}
  lists_list: {wildcard: true}

expansion_rules:
  lists_it: "{lists_item:item}"
  lists_of: "{lists_list:list}"
  lists_add: "(adiciona[r]|adicione|acrescenta[r]|acrescente|põe|ponha|pôr|coloca[r]|coloque|bota|anota[r]|anote|inclui|inclua|junta)"
  lists_remove: "(tira[r]|tire|remove[r]|remova|apaga[r]|apague|exclui[r]|exclua|elimina[r]|elimine)"
  lists_tick: "(risca[r]|risque|marca[r]|marque)"
  lists_make: "(cria[r]|crie|começa[r]|comece)"

intents:
  ListAdd:
    data:
      - sentences: ["<lists_add> <lists_it> (à|às|na|nas|em|para) <lists_of>", "<lists_add> (à|na|em) <lists_of> <lists_it>"]
      - sentences: ["(adiciona[r]|adicione|acrescenta[r]|acrescente) <lists_it> [também]"]
        slots: {needs: goods_or_before}
      - sentences: ["(põe|ponha|coloca|coloque) [isso] de volta", "volta a pôr [isso]"]
        slots: {needs: before, it: true}
      - sentences:
          - "[já] não (há|temos|tenho|tem) [mais] <lists_it>"
          - "(acabou|acabaram) [se] <lists_it>"
          - "<lists_it> (acabou|acabaram)"
          - "(estamos|ficámos|estou) sem <lists_it>"
          - "(preciso|precisamos) [de] [comprar] <lists_it>"
        slots: {needs: goods, offer: true, shopping: true}
  ListAlso:
    data:
      - sentences: ["e <lists_it>", "e <lists_it> (à|na) <lists_of>"]
      - sentences: ["[e] <lists_it> também", "[e] também <lists_it>"]
        slots: {is_marked: true}
  ListRead:
    data:
      - sentences:
          - "[o] que [é que] [mais] (há|tem|está|tenho|temos|falta) (na|nas|em) <lists_of>"
          - "(quantos itens|quantas coisas) (há|tem|tenho|estão) (na|em) <lists_of>"
          - "[já] (há|tem|tenho|temos) <lists_it> (na|em) <lists_of>"
          - "<lists_it> [já] (está|estão) (na|em) <lists_of>"
      - sentences: ["[me] (lê|leia|ler|mostra[r]|mostre|abre|abra|diz|diga|ver) [me] <lists_of>", "qual é <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["(lê|leia) [me] toda <lists_of>", "(lê|leia) [me] <lists_of> (toda|inteira)"]
        slots: {whole: true}
      - sentences: ["qual é o (próximo|primeiro) [item] (da|na) <lists_of>"]
        slots: {position: 1}
      - sentences: ["[o] que [é que] [eu] (preciso|precisamos|tenho|temos|falta) [de|que] comprar"]
        slots: {shopping: true}
      - sentences: ["[o] que (tem|há) (nela|lá)"]
        slots: {needs: before}
  ListMore:
    data:
      - sentences: ["mais", "continua", "continue", "[lê|leia] o resto", "[o] que mais"]
  ListTick:
    data:
      - sentences: ["<lists_tick> <lists_it> [como (feito|comprado|concluído)] (da|das|de|na) <lists_of>"]
      - sentences: ["(risca[r]|risque) <lists_it>", "(marca[r]|marque) <lists_it> como (feito|feita|comprado|comprada|concluído)"]
        slots: {needs: things}
  ListUntick:
    data:
      - sentences: ["(desmarca[r]|desmarque) <lists_it> (da|de|na) <lists_of>"]
      - sentences: ["(desmarca[r]|desmarque) <lists_it>"]
        slots: {needs: goods_or_before}
  ListRemove:
    data:
      - sentences: ["<lists_remove> <lists_it> (da|das|de) <lists_of>"]
      - sentences: ["(tira[r]|tire|remove[r]|remova) <lists_it>"]
        slots: {needs: goods_or_before}
      - sentences: ["<lists_remove> isso"]
        slots: {needs: before, it: true}
  ListClear:
    data:
      - sentences: ["(esvazia[r]|esvazie|limpa[r]|limpe) <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["(<lists_remove>|limpa|limpe) os [itens] (riscados|marcados)"]
        slots: {ticked: true}
  ListCreate:
    data:
      - sentences: ["[<lists_make>|faz|faça|fazer] [uma] nova <lists_of>", "(<lists_make>|faz|faça|fazer) <lists_of> nova", "<lists_make> <lists_of>"]
        slots: {needs_noun: true}
      - sentences: ["(faz|faça|fazer) [me] <lists_of>"]
        slots: {needs_noun: true, may_ask_for_facts: true}
  ListDelete:
    data:
      - sentences: ["<lists_remove> <lists_of>"]
        slots: {needs_noun: true}
  ListNames:
    data:
      - sentences: ["(que|quais|quantas) listas [é que] [eu] (tenho|temos|há|existem)", "(quais são|mostra|mostre|diz|diga|lê|leia) [me] [todas] [as] [minhas|nossas] listas"]
  ListUndo:
    data:
      - sentences: ["(desfaz|desfaça|desfazer) [isso]"]
