# What the agent says that it can do, and that it cannot.

replies:
  all: 'I can {{ able | listed }}.{% if own %} I also have your own tools: {{ (own + ([more ~ " more"] if more else [])) | listed }}.{% endif %}'
  # Each follows "I can".
  can_house: "control and check your home"
  can_timers: "set timers"
  can_reminders: "set alarms and reminders"
  can_clock: "tell the time"
  can_sums: "work out sums, conversions and dates"
  can_memory: "remember facts"
  can_notes: "take notes"
  can_weather: "get the weather"
  can_search: "search the web"
  can_pages: "read web pages"
  can_agent: "pass tasks to your agent"
  can_chat: "answer general questions"
  # `what` is the key of one of the deeds below, and `reason` a whole sentence.
  off: "I can't {{ say(what) }}, because {{ reason[0] | lower ~ reason[1:] if (reason | split(\" \") | first) in [\"The\", \"That\", \"Web\", \"No\", \"There\", \"Reading\", \"Two\"] else reason }}"
  unbuilt: "I can't {{ say(what) }} until a tool for that is added."
  # The deeds. Each follows "I can't".
  do_that: "do that"
  house_act: "control your home"
  house_ask: "check your home"
  timers: "set timers"
  notes: "use your notes"
  weather: "get the weather"
  live: "look that up"
  clock: "tell the time"
  remember: "keep facts"
  lists: "use your lists"
  media: "play or control media"
  sum: "work that out"
  personal: "know that"
  calendar: "use your calendar"
  messages: "use calls, messages or email"
  orders: "handle orders, bookings or payments"
  # The tool is there, but these words did not reach it. `NAME_hint` goes with the deed `NAME`.
  reword: "I can't do that in those words, but you can say “{{ example }}”."
  reword_or_expose: "I can't do that in those words, or for a thing that Home Assistant does not expose to Assist, but you can say “{{ example }}”."
  house_act_hint: '{{ say("abilities.reword_or_expose", example="turn on the desk lamp") }}'
  house_ask_hint: '{{ say("abilities.reword_or_expose", example="is the front door locked") }}'
  calendar_hint: '{{ say("abilities.reword", example="what''s on tomorrow") }}'
  notes_hint: '{{ say("abilities.reword", example="take a note") }}'
  weather_hint: "{{ say(\"abilities.reword\", example=\"what's the weather tomorrow\") }}"
  live_hint: '{{ say("abilities.reword", example="search the web for it") }}'
  clock_hint: '{{ say("abilities.reword", example="what time is it") }}'
  remember_hint: '{{ say("abilities.reword", example="remember that my size is ten") }}'
  timers_hint: "I can't do that in those words, but I can set a timer, an alarm or a reminder for a time that you name."
  lists_hint: "I can't do that with a list, but you can say “add milk to the shopping list”."
  media_hint: "I can't do that with a player, but I can play by name, pause, resume, skip and set the volume."
  sum_hint: "I can't work that out; please put it as one plain sum or conversion."
  personal_hint: "I don't know that, but I will if you say “remember that” and tell me."
  no_view: "I can't see anything until a camera or a screen is shared."
  # For Home Assistant's questions about the assistant. Its own replies would be untrue here.
  hello: "Hello."
  listening: "I listen while a microphone is switched on. If a wake word is set, I answer only after it."
  data: "What you say goes to the computer that runs me, and from there only to the services that its owner has set up."
  creator: "I run on Antiphon, a self-hosted voice assistant."

intents:
  Abilities:
    data:
      - sentences: ["what [else] can you do", "what can you help [me] with", "what can i ask you"]
