replies:
  # An action begins with its infinitive: "desligar Lâmpada".
  shall_i: "Devo {{ action }}?"
  needs_approval: "Para {{ action }}, preciso de aprovação no painel ou na linha de comando."
  not_approved: "Não foi aprovado, por isso não pude {{ action }}."
  lapsed: "Reiniciei, por isso o pedido para {{ action }} expirou. Por favor, verifique se chegou a ser feito."
  you_told_me: "Você me disse: {{ fact }}."
  apology: "Desculpe, algo deu errado. Tente novamente."
  apology_hearing: "Desculpe, não consegui ouvir. Minha audição não está funcionando agora. Tente novamente."
  apology_model: "Desculpe, o modelo de linguagem que uso para pensar não está respondendo. Tente novamente."
  apology_voice: "Desculpe, minha voz não está funcionando agora. Tente novamente daqui a pouco."
  apology_conversation: "Desculpe, meu serviço de conversa foi interrompido. Tente novamente daqui a pouco."
  stopped: "Pronto, parei."
  okay: "Está bem."
  one_moment: "Um momento."
  still_working: "Ainda não terminei."
  i_will_not: "Está bem, não vou fazer isso."
  question_expired: "Essa pergunta expirou. Por favor, peça outra vez."
  too_many_steps: "Isso precisa de mais passos do que me é permitido, por isso parei."
  cannot_see: "Não consigo ver imagens com o modelo que uso."
  english_only: "Não consigo responder a isso: o modelo que uso só sabe inglês."
  say_it_whole: "Não consigo continuar a partir do pedido anterior, por isso diga este por inteiro."
  nothing_done: "Não consigo fazer isso, por isso não fiz nada."
  not_kept: "Só guardo uma informação se começar por “lembre-se de que”."
  unsayable: "Uma ferramenta respondeu, mas não consigo pôr a resposta em palavras."
  no_answer: "Não consigo responder a isso."
  done: "Feito."
  did_not_work: "Isso não funcionou."
  tool_not_allowed: "Essa ferramenta não pode ser usada nesta resposta."
  cannot_confirm_here: "Isso precisa de confirmação, que não posso aceitar daqui. Por favor, peça num dos meus próprios dispositivos."
  not_run_too_many_steps: "Não foi executado: passos a mais de uma só vez."
  not_run_refused: "Foi recusado, por isso não foi executado."
  not_run_unconfirmed: "Não foi confirmado, por isso não foi executado."
  not_run_unanswered: "Ninguém autorizou a tempo, por isso não foi executado."
  not_run_cancelled: "Foi cancelado e não foi executado."
  not_run_unrecorded: "Não fiz isso, porque não consegui guardar no histórico."
  cancelled_midway: "Foi cancelado durante a execução, e pode ter tido efeito."
  took_too_long: "Isso demorou muito, por isso não sei se funcionou."

words:
  more_fillers: ["Um segundo.", "Deixe-me ver.", "Só um instante.", "Vamos ver.",
    "Só um momentinho."]
  more_later_fillers: ["Está demorando um pouco.", "Continuo trabalhando nisso."]
  false_friends: [um, "no", do]
  agreement: [sim, claro, certo, está bem, tá bem, tá bom, está bom, tá, beleza]
  "yes": [claro que sim, com certeza, pode, pode ser, pode fazer, faz isso, faça isso,
    vai em frente, confirmo, confirmado, confirmar, correto, afirmativo, de acordo]
  "no": [não, nada, nenhum, nenhuma, cancela, cancelar, cancele, esquece, esqueça, deixa,
    deixa pra lá, deixa para lá, deixa estar, nem pensar, de jeito nenhum, negativo, nunca]
  courtesy: [por favor, se faz favor, obrigado, obrigada, agora]
  around_a_no: [claro que, melhor, é melhor, ainda, faça, faças, faz, isso, precisa, quero]
  weak_yes: [exato, exatamente, isso, isso mesmo, é isso, força, perfeito, quero]
  asides: [bem, bom, então, olá, oi, desculpa, desculpe, agora mesmo, já]
  plain_no: [não]
  repeats: [repete, repita, repetir, diz outra vez, diga outra vez, fala de novo, o que disseste,
    o que você disse, o que disse, como disse, diz de novo, diga de novo, fale de novo,
    dizer outra vez, o que é que disseste, o que você falou, como disseste, não percebi,
    não entendi, não ouvi]
  around_a_repeat: [por favor, desculpa, desculpe, pode, podes, poderia, você, isso, outra vez,
    de novo, lá]
  in_one_sentence: [numa frase, em uma frase, em 1 frase, numa só frase, numa palavra$,
    em uma palavra$, sim ou não]
  in_two_sentences: [em duas frases, em 2 frases, resumidamente, brevemente, em resumo,
    em poucas palavras, seja breve, resposta curta]
  in_three_sentences: [em três frases, em 3 frases]
  at_length: [em detalhe, em detalhes, passo a passo, exemplo, exemplos]
  question_words: [^o que, ^que, ^a que, ^em que, por que, porquê, onde, cadê, ^quando, quem, qual,
    quais, ^como, quanto, quanta, quantos, quantas]
  asking: [diz, diga, me diz, me diga, dizer, sabe, sabes, há, lê, leia, procura, procure, segundo,
    de acordo com]
  lead_ins: [olá, oi, ok, e, então, por favor, pode, podes, você pode, poderia]
  subjects: [eu, nós, tu, você, meu, minha, o meu, a minha, nosso, nossa, a, os, as, isto, isso,
    estou, tenho]
  no_topic: [o, a, os, as, um, uma, meu, meus, minha, minhas, noss-, eu, me, é, são, está, há,
    tenho, que, onde, quando, quem, qual, como, quanto, por, para, de, do, da, dos, das, em, "no",
    na, nos, nas, com, sobre, segundo, acordo, ou, favor, nota, notas, anotações, anotei, escrevi,
    diz, dizem, diga, lê, leia, procura, procure]
