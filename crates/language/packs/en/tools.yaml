# Why a tool cannot run, or failed.

replies:
  # Words that come ready made, such as a program's own.
  as_written: "{{ text }}"
  done: "Done."
  # It follows "Shall I", for a tool that has no words of its own.
  to_run: 'run {{ name }}{{ " with " ~ values if values }}'
  did_not_work: "That did not work."
  no_reason: "That failed, and the tool gave no reason."
  may_have_happened: "It may have happened all the same."
  crashed: 'That tool crashed.{% if acts %} {{ say("tools.may_have_happened") }}{% endif %}'
  too_slow: 'That took over {{ seconds | decimal }} second{{ "s" if seconds != "1" }}, so I stopped waiting.{% if acts %} {{ say("tools.may_have_happened") }}{% endif %}'
  records_failed: "I could not do that, because of a problem with my records."
  # A tool that is off.
  unknown: "I have no tool for that."
  unavailable: "The tool for that is not available."
  switched_off: "That is switched off."
  named_off: "The tool {{ name }} is off."
  clash: "Two tools have that name."
  misnamed: "No tool has that name."
  too_many: "There are too many tools."
  broken: "That tool is broken."
  changed: "That tool has changed, so I did nothing. Please ask again."
  folder_unreadable: "I can't read the folder of tools."
  only_a_person: "Only a person may approve."
  # Arguments that do not fit. `name` is an argument's own, which is English: `argument` words it.
  argument: "{{ name }}"
  too_large: "That is more than I can take in one go. Please give it to me in smaller parts."
  missing: "I need to be told the {{ name }}."
  relation: '{{ {"at_most": "at most", "at_least": "at least", "under": "under", "over": "over"}[relation] }}'
  bound: 'The {{ name }} has to be {{ say("tools.relation", relation=relation) }} {{ limit | decimal }}.'
  time_bound: 'The time has to be {{ say("tools.relation", relation=relation) }} {{ length }}.'
  too_long: 'The {{ name }} is too long. I can take up to {{ limit }} character{{ "s" if limit != 1 }}.'
  too_short: "The {{ name }} is too short. I need at least {{ limit }} characters."
  too_many_items: "I can take up to {{ limit }} at once."
  too_few_items: "I need at least {{ limit }} at once."
  choices: 'The {{ name }} has to be {{ choices | join(" or ") }}.'
  no_such_choice: "That {{ name }} is not one that I can use."
  # What a server is called at the start of a sentence. Give them all one gender.
  home_assistant: "Home Assistant"
  agent: "The agent"
  search_engine: "The search engine"
  weather_service: "The weather service"
  mcp_server: "The {{ name }} server"
  # What is wrong with one: `server` is one of those, and `problem` one of these.
  server_problem: "{{ say(server, name=name) }} {{ say(problem) }}."
  not_set_up: "is not set up"
  set_up_wrongly: "is not set up properly"
  not_answered_yet: "has not answered yet"
  not_answering: "is not answering"
  took_too_long: "took too long"
  garbled: "sent an answer that I can't read"
  shut_me_out: "refused to let me in"
  refused_token: "refused my token"
  refused_request: "refused the request"
  moved: "is not at its address"
  no_socket: "opened no WebSocket"
  over_limit: "is over its limit"
  had_an_error: "had an error"
  broke_off: "broke off"
  broke_off_midway: "broke off, so that may not have happened"
  weather_off: "The weather is switched off."
