# Free wording about the house. The English file explains the marks.

lexicon:
  verb: põe | ponha | coloca | coloque | colocar | ajusta | ajuste | ajustar | muda | mude | mudar | define | defina | faz | faça | bota | mete | volta a
  verb send: manda | mande | envia
  verb do=turn_on: liga | ligue | ligar | acende | acenda | acender | ativa | ative | ativar
  verb do=turn_on it: (ligá|acendê) (la|lo)
  verb do=turn_off: desliga | desligue | desligar | apaga | apague | apagar | desativa | desative
  verb do=turn_off it: (desligá|apagá) (la|lo)
  verb weak do=start: inicia | inicie | iniciar
  verb weak do=stop: pare | parar
  verb weak do=open: abre | abra | abrir
  verb weak do=close: fecha | feche | fechar
  verb do=lock: tranca | tranque | trancar
  verb weak do=unlock: destranca | destranque | destrancar
  verb do=pause: pausa | pause | pausar
  verb do=resume: retoma | retome | retomar
  verb do=mute: silencia | silencie | silenciar
  weak do=next: próxima | próximo | seguinte
  weak do=previous: anterior
  weak do=dock: (para a|à|pra) base
  verb weak do=clean: aspira | aspire | aspirar | limpa | limpe | limpar
  verb undo: desfaz [isso] | desfaça [isso]

  verb up: aumenta | aumente | aumentar | sobe | suba | subir | levanta
  verb down: diminui | diminua | diminuir | baixa | baixe | baixar | abaixa | abaixe | abaixar | desce | desça | reduz | reduza
  verb down of=brightness: escurece | escureça
  more: mais | ainda mais
  less: menos | não tanto
  up of=brightness: mais (claro|clara|brilhante)
  down of=brightness: mais (escuro|escura|fraca) | menos brilhante
  up of=volume: mais alto
  down of=volume: mais baixo
  up of=speed: mais (rápido|depressa)
  down of=speed: mais (lento|devagar)
  up of=temperature: mais quente
  down of=temperature: mais (frio|fresco)
  of=brightness measure=brightness: brilho | intensidade
  of=volume measure=volume: volume
  of=volume: som
  of=speed measure=speed: velocidade
  of=temperature measure=temperature: temperatura

  share=0.5: um (pouco|pouquinho|bocado|bocadinho) | ligeiramente
  share=2: muito | bastante | bem
  level=100: máximo
  level=50: metade | a meio
  level=1: mínimo
  fully: completamente | totalmente | por completo
  number=1: um
  number=0.5: meio
  and_a_half: e meio
  percent: por cento
  degrees: (grau|graus) [celsius]
  kelvin: kelvin
  to: para | pra | até | ao
  # "A" is also "to".
  the it to: a

  media: música | canção | faixa
  in: em | de | junto (a|ao) | perto (de|da|do)
  in the: no | na | nos | nas | do | da | dos | das
  the: meu | minha | meus | minhas | nosso | nossa | este | estas | estes | essa | esse
  the it: o
  the them: os | as | ambas | ambos | os dois | as duas
  one in: (a|o|as|os) (da|do)
  a: um | uma
  all: tudo | todos | todas | cada
  it: ela | ele | isso | isto | lá | ali
  them: elas | eles
  other: outra | outro
  rest them: resto | restantes | outras | outros
  rest all: (tudo|todo) o resto
  also: também | o mesmo | a mesma coisa | igual
  onward: agora | antes
  again: outra vez | de novo | novamente

  join: e | depois | e depois
  join except: mas
  break: por isso | então
  correct: quer dizer | quero dizer | queria dizer | digo | ou melhor | aliás
  correct not weak: não
  correct filler: desculpa | desculpe | espera
  falter: hum | ahn
  except: exceto | excepto | salvo | tirando | com exceção (de|da|do) | mas não
  except the: menos (a|o|as|os|na|no)
  keep: deixa | deixe | mantém | mantenha
  filler: obrigado | obrigada | ok | ei | olá | oi | sim | bom | já | me | para mim | só | cor | ainda | aí
  please: por favor | se faz favor
  wish: podemos | consegues | dá para | importas te de
  wish want: "[eu] (quero|queria|preciso de|gostaria de) | dá me | me dá"

  subject is: estou | estamos | faz (frio|calor)
  subject: eu | vou | vamos | por que | como | onde | quanto
  is the: está
  is: estão | são | tá | ficou | ficaram
  modal: vai | deve | quem | que
  chat: dormir | para a cama | boa noite | bom dia | cansado | cansada | a dormir | dormindo
  later: mais tarde | amanhã | ontem | hoje | esta noite | hora | horas | minuto | minutos
  block: (para|pare|deixa|deixe) de (ligar|desligar|acender|apagar|abrir|fechar) | (liga|ligue|ligar) para | se | quando | depois (de|que) | antes (de|que) | sempre | disse | diz | lembra | lembre | nota | temporizador | timer | alarme | porquê | por que
  lacks=brightness: "[muito|demasiado] escuro"
  excess=brightness: (muito|demasiado) (claro|forte)
  lacks=temperature measure=temperature: "[muito|demasiado] frio"
  excess=temperature measure=temperature: "[muito|demasiado] (quente|calor)"
  excess=volume: (muito|demasiado) (alto|alta) | (alto|alta) demais

  asks: deixei | (diz me|verifica|sabes) se
  asks any: há | tem
  any: alguma | algum | algumas
  asks which: qual [é] | quais
  leading asks which: que
  asks how_many: quantas | quantos
  asks measure=temperature: quantos graus [estão|faz]
  measure=humidity: humidade | umidade
  measure=battery: bateria
  status: estado
  state=on: (ligad|aces)(o|a|os|as)
  state=off: (desligad|apagad)(o|a|os|as)
  state=open: abert(o|a|os|as)
  state=closed: fechad(o|a|os|as)
  state=locked: trancad(o|a|os|as)
  state=unlocked: destrancad(o|a|os|as)
