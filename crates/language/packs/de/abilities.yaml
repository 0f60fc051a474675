replies:
  all: 'Ich kann {{ able | listed }}.{% if own %} Außerdem habe ich deine eigenen Werkzeuge: {{ (own + ([more ~ " weitere"] if more else [])) | listed }}.{% endif %}'
  can_house: "dein Zuhause steuern und prüfen"
  can_timers: "Timer stellen"
  can_reminders: "Wecker und Erinnerungen stellen"
  can_clock: "die Uhrzeit sagen"
  can_sums: "rechnen, Einheiten umrechnen"
  can_memory: "mir Dinge merken"
  can_notes: "Notizen machen"
  can_weather: "das Wetter ansagen"
  can_search: "im Internet suchen"
  can_pages: "Webseiten lesen"
  can_agent: "Aufgaben an deinen Agenten weitergeben"
  can_chat: "allgemeine Fragen beantworten"
  off: "Ich kann {{ say(what) }}: {{ reason }}"
  unbuilt: "Ich kann {{ say(what) }}, solange es dafür kein Werkzeug gibt."
  do_that: "das nicht tun"
  house_act: "dein Zuhause nicht steuern"
  house_ask: "dein Zuhause nicht prüfen"
  timers: "keine Timer stellen"
  notes: "deine Notizen nicht verwenden"
  weather: "das Wetter nicht abrufen"
  live: "das nicht nachschlagen"
  clock: "die Uhrzeit nicht sagen"
  remember: "mir nichts merken"
  lists: "deine Listen nicht verwenden"
  media: "keine Medien abspielen oder steuern"
  sum: "das nicht ausrechnen"
  personal: "das nicht wissen"
  calendar: "deinen Kalender nicht verwenden"
  messages: "keine Anrufe, Nachrichten oder E-Mails nutzen"
  orders: "nichts bestellen, buchen oder bezahlen"
  reword: "So kann ich das nicht, aber du kannst sagen: „{{ example }}“."
  reword_or_expose: "Das kann ich nicht mit diesen Worten, und nicht für Geräte, die Home Assistant nicht für Assist freigibt, aber du kannst sagen: „{{ example }}“."
  house_act_hint: '{{ say("abilities.reword_or_expose", example="schalte die Stehlampe ein") }}'
  house_ask_hint: '{{ say("abilities.reword_or_expose", example="ist die Haustür abgeschlossen") }}'
  calendar_hint: '{{ say("abilities.reword", example="was steht morgen an") }}'
  notes_hint: '{{ say("abilities.reword", example="mach eine Notiz") }}'
  weather_hint: '{{ say("abilities.reword", example="wie wird das Wetter morgen") }}'
  live_hint: '{{ say("abilities.reword", example="suche im Internet nach den Nachrichten") }}'
  clock_hint: '{{ say("abilities.reword", example="wie spät ist es") }}'
  remember_hint: '{{ say("abilities.reword", example="merk dir, dass ich Größe vierzig habe") }}'
  timers_hint: "So kann ich das nicht, aber ich kann einen Timer, einen Wecker oder eine Erinnerung für eine Zeit stellen, die du nennst."
  lists_hint: "Das kann ich mit einer Liste nicht, aber du kannst sagen: „setze Milch auf die Einkaufsliste“."
  media_hint: "Das kann ich mit einem Player nicht, aber ich kann nach Namen abspielen, pausieren, fortsetzen, weiterspringen und die Lautstärke einstellen."
  sum_hint: "Das kann ich nicht ausrechnen; bitte nenne eine einfache Rechnung oder Umrechnung."
  personal_hint: "Das weiß ich nicht, aber du kannst es mir mit „merk dir, dass“ sagen."
  no_view: "Ich kann nichts sehen, solange keine Kamera und kein Bildschirm geteilt wird."
  hello: "Hallo."
  listening: "Ich höre zu, solange ein Mikrofon eingeschaltet ist. Ist ein Aktivierungswort eingestellt, antworte ich erst danach."
  data: "Was du sagst, geht an den Rechner, auf dem ich laufe, und von dort nur an die Dienste, die sein Besitzer eingerichtet hat."
  creator: "Ich laufe mit Antiphon, einem selbst gehosteten Sprachassistenten."

intents:
  Abilities:
    data:
      - sentences: ["was kannst du [so] [alles|noch] [tun|machen]", "wobei kannst du [mir] helfen"]
