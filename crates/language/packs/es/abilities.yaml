replies:
  all: 'Puedo {{ able | listed }}.{% if own %} También tengo tus propias herramientas: {{ (own + ([more ~ " más"] if more else [])) | listed }}.{% endif %}'
  can_house: "controlar y consultar tu casa"
  can_timers: "poner temporizadores"
  can_reminders: "poner alarmas y recordatorios"
  can_clock: "decir la hora"
  can_sums: "hacer cálculos, convertir unidades"
  can_memory: "recordar datos"
  can_notes: "tomar notas"
  can_weather: "consultar el tiempo"
  can_search: "buscar en internet"
  can_pages: "leer páginas web"
  can_agent: "pasar tareas a tu agente"
  can_chat: "responder a preguntas generales"
  off: "No puedo {{ say(what) }}: {{ reason }}"
  unbuilt: "No puedo {{ say(what) }} hasta que se añada una herramienta para ello."
  do_that: "hacer eso"
  house_act: "controlar tu casa"
  house_ask: "consultar tu casa"
  timers: "poner temporizadores"
  notes: "usar tus notas"
  weather: "consultar el tiempo"
  live: "buscar eso"
  clock: "decir la hora"
  remember: "recordar datos"
  lists: "usar tus listas"
  media: "reproducir ni controlar contenido"
  sum: "calcular eso"
  personal: "saber eso"
  calendar: "usar tu calendario"
  messages: "usar llamadas, mensajes ni correo"
  orders: "gestionar pedidos, reservas ni pagos"
  reword: "No puedo hacerlo con esas palabras, pero puedes decir «{{ example }}»."
  reword_or_expose: "No puedo hacerlo con esas palabras, ni con algo que Home Assistant no exponga a Assist, pero puedes decir «{{ example }}»."
  house_act_hint: '{{ say("abilities.reword_or_expose", example="enciende la lámpara del escritorio") }}'
  house_ask_hint: '{{ say("abilities.reword_or_expose", example="está cerrada la puerta principal") }}'
  calendar_hint: '{{ say("abilities.reword", example="qué tengo mañana") }}'
  notes_hint: '{{ say("abilities.reword", example="toma nota") }}'
  weather_hint: '{{ say("abilities.reword", example="qué tiempo hará mañana") }}'
  live_hint: '{{ say("abilities.reword", example="busca las noticias en internet") }}'
  clock_hint: '{{ say("abilities.reword", example="qué hora es") }}'
  remember_hint: '{{ say("abilities.reword", example="recuerda que mi talla es la cuarenta") }}'
  timers_hint: "No puedo hacerlo con esas palabras, pero puedo poner un temporizador, una alarma o un recordatorio para cuando me digas."
  lists_hint: "No puedo hacer eso con una lista, pero puedes decir «añade leche a la lista de la compra»."
  media_hint: "No puedo hacer eso con un reproductor, pero puedo reproducir por nombre, pausar, reanudar, saltar y ajustar el volumen."
  sum_hint: "No puedo calcular eso; dímelo como una sola operación o conversión."
  personal_hint: "No lo sé, pero puedes decírmelo empezando por «recuerda que»."
  no_view: "No puedo ver nada hasta que se comparta una cámara o una pantalla."
  hello: "Hola."
  listening: "Escucho mientras haya un micrófono encendido. Si hay una palabra de activación, solo respondo después de oírla."
  data: "Lo que dices va al equipo en el que funciono, y de ahí solo a los servicios que haya configurado su dueño."
  creator: "Funciono con Antiphon, un asistente de voz autoalojado."

intents:
  Abilities:
    data:
      - sentences: ["qué [más|cosas] (puedes|sabes) hacer", "(en|con) qué (me puedes ayudar|puedes ayudarme)"]
