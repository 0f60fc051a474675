replies:
  all: 'Ik kan {{ able | listed }}.{% if own %} Ik heb ook je eigen hulpmiddelen: {{ (own + (["nog " ~ more] if more else [])) | listed }}.{% endif %}'
  can_house: "je huis bedienen en controleren"
  can_timers: "timers zetten"
  can_reminders: "wekkers en herinneringen instellen"
  can_clock: "de tijd zeggen"
  can_sums: "rekenen, eenheden omrekenen"
  can_memory: "dingen onthouden"
  can_notes: "notities maken"
  can_weather: "het weer opzoeken"
  can_search: "op internet zoeken"
  can_pages: "webpagina's lezen"
  can_agent: "taken aan je agent doorgeven"
  can_chat: "algemene vragen beantwoorden"
  off: "Ik kan {{ say(what) }}: {{ reason }}"
  unbuilt: "Ik kan {{ say(what) }} zolang daar geen hulpmiddel voor is."
  do_that: "dat niet doen"
  house_act: "je huis niet bedienen"
  house_ask: "je huis niet controleren"
  timers: "geen timers zetten"
  notes: "je notities niet gebruiken"
  weather: "het weer niet opzoeken"
  live: "dat niet opzoeken"
  clock: "de tijd niet zeggen"
  remember: "niets onthouden"
  lists: "je lijsten niet gebruiken"
  media: "geen media afspelen of bedienen"
  sum: "dat niet uitrekenen"
  personal: "dat niet weten"
  calendar: "je agenda niet gebruiken"
  messages: "geen oproepen, berichten of e-mail gebruiken"
  orders: "niets bestellen, boeken of betalen"
  reword: "Zo kan ik dat niet, maar je kunt zeggen: “{{ example }}”."
  reword_or_expose: "Dat kan ik niet met die woorden, en niet voor iets dat Home Assistant niet aan Assist toont, maar je kunt zeggen: “{{ example }}”."
  house_act_hint: '{{ say("abilities.reword_or_expose", example="zet de bureaulamp aan") }}'
  house_ask_hint: '{{ say("abilities.reword_or_expose", example="is de voordeur op slot") }}'
  calendar_hint: '{{ say("abilities.reword", example="wat heb ik morgen") }}'
  notes_hint: '{{ say("abilities.reword", example="maak een notitie") }}'
  weather_hint: '{{ say("abilities.reword", example="wat voor weer wordt het morgen") }}'
  live_hint: '{{ say("abilities.reword", example="zoek op internet naar het nieuws") }}'
  clock_hint: '{{ say("abilities.reword", example="hoe laat is het") }}'
  remember_hint: '{{ say("abilities.reword", example="onthoud dat mijn maat veertig is") }}'
  timers_hint: "Zo kan ik dat niet, maar ik kan een timer, een wekker of een herinnering zetten voor een tijd die je noemt."
  lists_hint: "Dat kan ik niet met een lijst, maar je kunt zeggen: “zet melk op de boodschappenlijst”."
  media_hint: "Dat kan ik niet met een speler, maar ik kan op naam afspelen, pauzeren, hervatten, overslaan en het volume instellen."
  sum_hint: "Dat kan ik niet uitrekenen; noem één gewone som of omrekening."
  personal_hint: "Dat weet ik niet, maar je kunt het me vertellen met “onthoud dat”."
  no_view: "Ik kan niets zien zolang er geen camera of scherm gedeeld wordt."
  hello: "Hallo."
  listening: "Ik luister zolang er een microfoon aanstaat. Als er een wekwoord is ingesteld, antwoord ik pas daarna."
  data: "Wat je zegt gaat naar de computer waarop ik draai, en vandaar alleen naar de diensten die de eigenaar heeft ingesteld."
  creator: "Ik draai op Antiphon, een spraakassistent die je zelf host."

intents:
  Abilities:
    data:
      - sentences: ["wat (kun|kan) (je|jij) [nog meer|allemaal] [doen]", "waarmee (kun|kan) je [me|mij] helpen"]
