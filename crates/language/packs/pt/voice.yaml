replies:
  volume_set: "O meu volume está agora em {{ level }} de {{ most }}."
  volume_is: "O meu volume está em {{ level }} de {{ most }}."
  loudest: "Não consigo falar mais alto."
  quietest: "Não consigo falar mais baixo."
  no_such_level: "O meu volume vai de 1 a {{ most }}."
  how_loud: "Mais alto, mais baixo, ou em que nível?"
  muted: "Fico em silêncio durante {{ length }}, ou até ouvir «liga o som». Os alarmes continuam a tocar."
  unmuted: "O meu som está ligado, em {{ level }} de {{ most }}."
  only_text: "Este dispositivo só recebe texto de mim agora, por isso não se ouve diferença."
  too_many_devices: "Não consigo guardar o som de mais de {{ most }} dispositivos."
  how: "Como devo soar? Posso falar mais grave, mais agudo, mais devagar ou mais depressa."
  changed: "A minha voz agora é {{ changes | listed }}."
  imitated: "Não consigo soar mesmo assim, mas a minha voz agora é {{ changes | listed }}."
  deeper: "mais grave"
  higher: "mais aguda"
  slower: "mais lenta"
  faster: "mais rápida"
  male: "de homem"
  female: "de mulher"
  british: "britânica"
  american: "americana"
  another: "a de outra pessoa"
  no_likeness: "Não consigo soar assim, e não guardei nenhuma voz com esse nome. Posso falar mais grave, mais agudo, mais devagar ou mais depressa."
  no_speaker: "Não tenho nenhuma voz desse tipo."
  no_pace: "Esta voz não consegue mudar de ritmo."
  no_further: "A minha voz não vai mais longe nesse sentido."
  styled: "Dei esta descrição ao meu serviço de voz: {{ description }}. É isto que ele faz com ela."
  designed: "Esta é a voz que o meu serviço de voz criou para: {{ description }}."
  provider_failed: "O meu serviço de voz não conseguiu, por isso a minha voz fica igual."
  usual: "Esta é a minha voz normal."
  in_use: "Esta é a voz {{ name }}."
  which_name: "Que nome lhe dou?"
  kept: "Guardei esta voz como {{ name }}."
  nothing_to_keep: "Esta é a minha voz normal, que está sempre cá. Depois de a mudar, posso guardar a nova."
  too_many_kept: "Não consigo guardar mais de {{ most }} vozes. É preciso apagar uma primeiro."
  deleted: "Apaguei a voz {{ name }}."
  not_kept: "Não guardei nenhuma voz chamada {{ name }}."
  none_kept: "Não guardei nenhuma voz. Basta dizer «usa uma voz mais grave» e depois «guarda esta voz»."
  all_kept: "{% if is_partial %}Guardei {{ count }} vozes. As mais recentes são{% else %}Guardei{% endif %} {{ names | listed }}."
  to_turn: "mudar o meu volume"
  to_mute: "silenciar a minha voz"
  to_change: "mudar a minha voz"
  to_design: "pedir ao meu serviço de voz que crie uma voz para «{{ description }}», o que pode ter custos"
  to_keep: "guardar esta voz como {{ name }}"
  to_replace: "substituir a voz chamada {{ name }}"
  to_delete: "apagar a voz {{ name }}"
  to_list: "listar as minhas vozes"

words:
  calling: [estás aí, está aí, estás a ouvir, está me ouvindo, responde, diz alguma coisa, olá, socorro, ajuda]
  usual: [normal, normalmente, habitual, original, de sempre, sempre, do costume, de antes, antes, outra vez]
  figurative: [passiva, ativa, interior]
  naming: [chama-lhe, chame de, chama de, como]

volume:
  volume: volume | som
  volume own: (teu|seu) (volume|som) | (tua|sua) voz | a voz
  own: fala | fale | falar
  own louder: não te (ouço|oiço|escuto) [bem] | não (consigo|estou) te (ouvir|ouvindo) | (falas|você fala) (muito|demasiado) baixo
  own quieter: (falas|você fala) (muito|demasiado) alto | não (grites|grite)
  louder: mais alto
  quieter: mais (baixo|baixinho) | menos alto | não tão alto
  up: aumenta | aumente | aumentar | sobe | suba | subir
  down: baixa | baixe | baixar | abaixa | abaixe | diminui | diminua | diminuir | reduz | menos
  more: mais | outra vez
  mute: silencia | silenciar | silencie | mudo | sem som | (tira|tire|desliga|desligue|corta) o som
  mute own: silencia te
  hush own: cala te | fica calado | fica calada
  unmute: (liga|ligue|ativa|ative|repõe|volta a ligar) o som | (tira|tire) do mudo
  unmute own: "[já] (podes|pode) voltar a falar | já (podes|pode) falar | volta a falar"
  most: máximo
  least: mínimo
  usual: normal
  lot: muito | bem
  percent: por cento | percent
  to: para | em | no | a | ao
  adjust: muda | mude | mudar
  speaker: coluna | altifalante | alto falante
  asks: qual é | em quanto está
  filler: põe | ponha | pôr | coloca | coloque | ajusta | define | o | de | do | um pouco | um pouquinho | um bocado | nível | ainda

traits:
  deeper: "[mais] (grave|grossa|profunda)"
  higher: "[mais] (aguda|agudo|fina)"
  slower: "[mais] (lenta|lento|devagar|lentamente) | demasiado (depressa|rápido) | não tão (depressa|rápido)"
  faster: "[mais] (rápida|rápido|depressa) | demasiado devagar"
  male: homem | masculina
  female: mulher | feminina
  another: outra | diferente | nova
  little: um pouco | um pouquinho | um bocado
  lot: muito | bem
  filler: um | uma | de | voz | com | mas | ainda | mais
  character deeper slower: rabugento | rabugenta | resmungão | velho | idoso | sábio | triste | cansado | séria | assustadora | malvado | pirata | marinheiro | capitão | feiticeiro | pai natal | papai noel
  character deeper slower lot: gigante | monstro | ogre | ogro | dragão | urso
  character deeper: rouca | sombria | robô
  character slower: calma | tranquila | suave | fantasma
  character higher faster: alegre | feliz | animada | engraçada | jovem
  character higher faster lot: rato | esquilo | fada | duende
  character higher lot: criança | bebé | bruxa

speakers:
  - {id: pm_alex, is: [male]}
  - {id: pf_dora, is: [female]}

intents:
  VoiceChange:
    data:
      - sentences:
          - "(fala|fale|falar) como {text:voice}"
          - "(usa|use|usar|faz|faça|muda para|mude para|volta [para]|volte [para]|voltar [para]) [uma|a] [tua|sua] voz [de ] {text:voice}"
          - "(fala|fale|falar) com [uma|a] [tua|sua] voz [de ] {text:voice}"
          - "(deixa|deixe|torna) a (tua|sua) voz {text:voice}"
          - "(muda|mude|mudar) (de|a tua|a sua) voz"
      - sentences: ["(fala|fale|falar|falas) {text:voice}", "(usa|use) {text:voice} voz"]
        slots: {only_traits: true}
  VoiceUsual:
    data:
      - sentences: ["(repõe|restaura|restaure|volta|volte) a (tua|sua) voz", "(para|pare) de falar assim"]
  VoiceKeep:
    data:
      - sentences:
          - "(guarda|guarde|guardar|salva|salve) (esta|essa) voz [[e] (chama-lhe|chame de|chama de|como|com o nome [de]) {text:voice}]"
          - "(chama|chame) [a] (esta|essa) voz [de ] {text:voice}"
  VoiceList:
    data:
      - sentences: ["(que|quais) vozes (tens|[você] tem|guardaste|há) [guardadas|salvas]", "(lista|liste|diz-me) as [tuas|suas] vozes"]
  VoiceDelete:
    data:
      - sentences: ["(apaga|apague|elimina|exclua|remove|esquece) a voz [chamada] {text:voice}"]
