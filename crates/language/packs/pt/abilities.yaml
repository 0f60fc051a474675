replies:
  all: 'Posso {{ able | listed }}.{% if own %} Também tenho as suas próprias ferramentas: {{ (own + (["mais " ~ more] if more else [])) | listed }}.{% endif %}'
  can_house: "controlar e verificar a sua casa"
  can_timers: "criar temporizadores"
  can_reminders: "criar alarmes e lembretes"
  can_clock: "dizer as horas"
  can_sums: "fazer contas, converter unidades"
  can_memory: "memorizar informações"
  can_notes: "tomar notas"
  can_weather: "dar a previsão do tempo"
  can_search: "pesquisar na internet"
  can_pages: "ler páginas da web"
  can_agent: "passar tarefas ao seu agente"
  can_chat: "responder a perguntas gerais"
  off: "Não posso {{ say(what) }}: {{ reason }}"
  unbuilt: "Não posso {{ say(what) }} enquanto não houver uma ferramenta para tal."
  do_that: "fazer isso"
  house_act: "controlar a sua casa"
  house_ask: "verificar a sua casa"
  timers: "criar temporizadores"
  notes: "usar as suas notas"
  weather: "dar a previsão do tempo"
  live: "pesquisar isso"
  clock: "dizer as horas"
  remember: "memorizar informações"
  lists: "usar as suas listas"
  media: "reproduzir nem controlar conteúdos"
  sum: "calcular isso"
  personal: "saber isso"
  calendar: "usar a sua agenda"
  messages: "usar chamadas, mensagens nem e-mail"
  orders: "tratar de pedidos, reservas nem pagamentos"
  reword: "Não posso fazer isso com essas palavras, mas pode dizer “{{ example }}”."
  reword_or_expose: "Não posso fazer isso com essas palavras, nem com algo que o Home Assistant não exponha ao Assist, mas pode dizer “{{ example }}”."
  house_act_hint: '{{ say("abilities.reword_or_expose", example="liga a luz da sala") }}'
  house_ask_hint: '{{ say("abilities.reword_or_expose", example="a porta da frente está trancada") }}'
  calendar_hint: '{{ say("abilities.reword", example="o que tenho amanhã") }}'
  notes_hint: '{{ say("abilities.reword", example="toma nota") }}'
  weather_hint: '{{ say("abilities.reword", example="como vai estar o tempo amanhã") }}'
  live_hint: '{{ say("abilities.reword", example="pesquisa as notícias na internet") }}'
  clock_hint: '{{ say("abilities.reword", example="que horas são") }}'
  remember_hint: '{{ say("abilities.reword", example="memoriza que o meu tamanho é quarenta") }}'
  timers_hint: "Não posso fazer isso com essas palavras, mas posso criar um temporizador, um alarme ou um lembrete para quando indicar."
  lists_hint: "Não posso fazer isso com uma lista, mas pode dizer “adiciona leite à lista de compras”."
  media_hint: "Não posso fazer isso com um reprodutor, mas posso tocar pelo nome, pausar, retomar, avançar e ajustar o volume."
  sum_hint: "Não posso calcular isso; diga uma só conta ou conversão simples."
  personal_hint: "Não sei isso, mas pode dizer-me, começando por “memoriza que”."
  no_view: "Não posso ver nada sem acesso a uma câmera ou a uma tela."
  hello: "Olá."
  listening: "Ouço enquanto houver um microfone ligado. Se houver uma palavra de ativação, só respondo depois dela."
  data: "O que diz vai para o computador onde funciono, e daí só para os serviços que o dono configurou."
  creator: "Funciono com o Antiphon, um assistente de voz instalado no seu próprio servidor."

intents:
  Abilities:
    data:
      - sentences: ["o que [mais] [é que] [você|tu] (pode[s]|sabe[s]|consegue[s]) fazer", "(em|com o) que [você] pode[s] [me] ajudar"]
