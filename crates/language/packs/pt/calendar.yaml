replies:
  item: "{{ title }} {{ when }}"
  at: '{{ "à" if hour < 2 else "às" }} {% include "times.clock" %}'
  all_day: "o dia todo"
  ending: "{{ start }}, terminando {{ end }}"
  more: "mais {{ count }}"
  untitled: "Um evento sem título"
  one: '{{ title }} {{ "foi" if is_over else "é" }} {{ when }}{{ ", local: " ~ place if place }}.'
  listing: '{{ span | capitalised }} você {{ "teve" if is_past else "ainda tem" if is_rest else "tem" }} {{ count ~ " eventos: " if count > 2 }}{{ items | listed }}.'
  nothing: 'Não {{ "havia" if is_past else "há" }} {{ "mais " if is_rest }}nada na sua agenda {{ span }}.'
  coming: '{{ "Ultimamente você teve" if is_past else "A seguir você tem" }} {{ items | listed }}.'
  count: 'Você {{ "não " if not count }}{{ "teve" if is_past else "tem" }} {{ "um evento" if count == 1 else count ~ " eventos" if count else "eventos" }} {{ span or ("nos últimos doze meses" if is_past else "nos próximos doze meses") }}.'
  not_found: 'Não encontro {{ "nada sobre “" ~ about ~ "”" if about else "esse evento" if is_picked else "nada" }} na sua agenda {{ span or ("nos últimos doze meses" if is_past else "nos próximos doze meses") }}.{{ " O mais parecido é " ~ closest ~ "." if closest }}'
  reminders: 'Você tem {{ "um lembrete" if count == 1 else count ~ " lembretes" }}{{ " " ~ span if span }}: {{ items | listed }}.'
  no_reminders: 'Você não tem lembretes{{ " " ~ span if span }}.'
  only_in: "Só procurei em {{ names | listed }}."
  unread: "Não consegui ler {{ names | listed }}, por isso pode haver mais."
  added: 'Adicionei {{ title }} à agenda {{ name }}, {{ when }}{{ " o dia todo" if is_all_day }}{{ ", local: " ~ place if place }}{{ ", repetindo " ~ repeat if repeat }}.{{ " Coincide com " ~ clash ~ "." if clash }}'
  is_there: "{{ title }} já está na sua agenda {{ when }}, por isso não adicionei nada."
  and_its_repeats: "{{ item }} e todas as repetições seguintes"
  removed: 'Removi {{ items[0] if count == 1 else count ~ " eventos" }}.'
  changed: '{{ title }} agora é {{ when }}{{ ", local: " ~ place if place and not is_moved }}.'
  unchanged: "{{ title }} já é {{ when }}, por isso não mudei nada."
  in_part: "Removi apenas {{ done }} de {{ total }}. {{ cause }}"
  can: "cuidar da sua agenda"
  to_read: "consultar a sua agenda"
  to_add: "adicionar {{ title }} {{ when }} à sua agenda"
  to_remind: 'criar um lembrete de {{ title }} {{ when }}{{ ", repetindo " ~ repeat if repeat }}, já que não há nenhuma agenda ligada'
  to_look_and_remove: 'procurar {{ about or "eventos" }}{{ " " ~ when if when }} para remover da sua agenda'
  to_look_and_change: 'procurar {{ about or "um evento" }}{{ " " ~ when if when }} para alterar na sua agenda'
  to_remove: 'remover {{ count ~ " eventos: " if count > 1 }}{{ items | listed }}'
  to_change: '{% if is_moved %}mudar {{ old }} para que seja {{ when }}{% else %}trocar {{ old }} por {{ title }}{{ ", local: " ~ place if place }}, {{ when }}{% endif %}'
  called_what: "Como se chama o evento?"
  when: "Quando é?"
  what_time: "A que horas, ou o dia todo?"
  move_when: "Para quando?"
  which: 'Qual: {{ items | join(", ou ") }}{{ ", ou um mais tarde" if has_more }}?'
  which_calendar: 'Em que agenda: {{ names | join(" ou ") }}?'
  one_or_all: "{{ title }} repete-se. Só {{ when }}, ou todas as vezes?"
  not_connected: "Não há nenhuma agenda ligada."
  not_exposed: "O Home Assistant não me expôs nenhuma agenda. Isso faz-se nas configurações dele, em Assistentes de voz."
  no_such_calendar: "Não tenho nenhuma agenda chamada {{ name }}, só {{ names | listed }}."
  no_time: "Não sei quando é “{{ words }}”. Diga um dia e uma hora."
  cannot_add: "O Home Assistant não pode adicionar eventos a {{ names | listed }}."
  cannot_remove: "O Home Assistant não pode remover eventos da agenda {{ name }}."
  cannot_change: "O Home Assistant não pode alterar eventos da agenda {{ name }}."
  unauthorized: "A minha conta no Home Assistant não pode alterar essa agenda."
  unconfirmed: "O Home Assistant não confirmou isso. Veja a agenda antes de pedir de novo."
  too_many: "São {{ count }} eventos, e eu removo no máximo {{ most }} de uma vez. Diga um período mais curto."
  too_often: "Um evento repete-se no máximo uma vez por dia, mas um lembrete pode fazer isso."
  other_zone: "Não posso repeti-lo assim, porque cai noutro dia no fuso horário do Home Assistant."
  change_how: "Posso mudar a hora, o nome ou o local de um evento. Diga, por exemplo, “mude o dentista para sexta às dez”."

words:
  calendars: [agenda, calendário, horário]
  any_calendar: [google, outlook]
  entry: [evento, entrada, atividade, compromisso]
  entries: [eventos, entradas, atividades, compromissos, planos, reuniões, consultas, algo, alguma coisa, tudo]
  vague: [entrada, entradas, atividade, atividades, algo, alguma coisa, tudo]
  meetings: [reunião, consulta, encontro, marcação]
  occasions: [festa, casamento, funeral, batizado, café da manhã, pequeno-almoço, almoço, jantar, churrasco, conferência, oficina,
    apresentação, entrevista, treino, aula, aulas, exame, prova, ensaio, concerto, show, torneio, jogo, voo, viagem, visita, dentista,
    médico, veterinário, fisioterapia, cabeleireiro, massagem, academia, ginásio, ioga, yoga, natação, coro]
  whole_days: [aniversário, aniversários, férias, folga, feriado, teletrabalho]
  all_day: [o dia todo, dia todo, dia inteiro, o dia inteiro]
  putting: [põe, ponha, coloca, coloque, colocar, cria, crie, criar, anota, anote, anotar, guarda, novo, nova]
  adding: [adiciona, adicione, adicionar, acrescenta, acrescente]
  scheduling: [agenda, agende, agendar, marca, marque, marcar, programa, programe, organiza, organize, bloqueia, bloqueie]
  removing: [remove, remova, remover, apaga, apague, apagar, cancela, cancele, cancelar, elimina, elimine, exclui, exclua, excluir, tira, tire,
    desmarca, desmarque, desmarcar]
  clearing: [limpa, limpe, limpar, esvazia, esvazie, libera, libere]
  moving: [muda, mude, mudar, move, mova, mover, passa, passe, adia, adie, adiar, remarca, remarque, remarcar, antecipa, antecipe, altera, altere]
  renaming: [renomeia, renomeie, renomear]
  called_off: [cancelado, cancelada]
  earlier: [mais cedo, antecipa, antecipe]
  later: [mais tarde]
  asking: [o que, que, qual, quais, quem, mostra, mostre, lê, leia, diz-me, diga, me diz, me diga, dizer, vê, veja, verifica, verifique, procura, procure]
  inverted: [há, estou, estamos, tenho algo, tenho alguma, tenho algum, temos algo, tem algo]
  seeking: [onde]
  dating: [quando, a que horas, que horas é, que dia é, em que dia]
  agenda: [que tenho, que eu tenho, que temos, tenho algo, temos algo, tenho alguma coisa, que tive, estou livre, estou ocupado, estou ocupada,
    marcado, agendado, planeado, planejado, meu dia, minha semana]
  implied_times: [meu dia = hoje, minha semana = esta semana, meu fim de semana = este fim de semana,
    minha tarde = esta tarde]
  counting: [quantos, quantas]
  details: [detalhes, informações]
  ends: [livre, livres, ocupado, ocupada, disponível, termina, acaba]
  past: [tive, tinha, foi, passados, antigos]
  next: [próximo, próxima, próximos, próximas, seguinte, a seguir]
  first: [primeiro, primeira]
  second: [segundo]
  third: [terceiro, terceira]
  last: [último, última]
  all: [todos, todas, tudo, toda, ambos, os dois, todas as vezes]
  series: [série, recorrente, repetições, para sempre]
  single: [só esse, só essa, só este, só esta, só desta vez, apenas esse, apenas este]
  naming: [chamado, chamada, intitulado, com o nome, título]
  place: [local, endereço, morada]
  to: [para, pra]
  with: [com]
  and: [e, depois, mas]
  it: [isso, isto]
  mine: [meu, minha, meus, minhas, a minha, o meu, na minha, no meu, da minha, do meu, nosso, nossa, nossos, nossas]
  the: [o, a, os, as, esse, essa, este, esta, "no", na, do, da, ao]
  a: [um, uma, algum, alguma]
  prepositions: [em, de, "no", na, do, da, ao, na minha, no meu, da minha, do meu, por, sobre]
  small: [são, há, tem, está, me, se, começa, já, ainda, fazer, é que, novo, nova]
  wishing: [quero, queria, preciso, preciso de, gostaria de, abre, abra, não esqueças de, não esqueça de, alexa]
  subjects: [eu, nós, ele, ela]
  having: [tenho, eu tenho, temos]
  telling: [disse, vou, vamos, esqueci, talvez, devia, deveria]
  negations: [não, nunca, jamais]
  because: [porque, pois]
  talk: [por que, porquê, como, devo, o que é um, o que é uma, explica, explique, traduz, dicas, piada]
  others: [lembra-me, lembre-me, me lembra, me lembre, lembrete, lembretes, avisa-me, alarme, despertador, temporizador, lista, o tempo,
    notícias, televisão, minhas notas, emails]
  alike: [aniversário anos, médico médica doutor dr, mãe mamã mamãe, pai papá papai]
