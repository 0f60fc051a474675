# Taking notes, and searching them.

replies:
  not_saved: "I couldn't save that note."
  no_folder: "I can't find any notes."
  what: "What should it say?"
  added_today: "I've added that to today's note."
  added: "I've added that to the note {{ title }}."
  broke_off: "The search of your notes broke off."
  nothing: "I found nothing about that in your notes."
  partly: "I had time to search only some of them."
  # A note has a `title`, and one that is named for a day has its `day` and `month` too.
  note: 'Your note {{ "from " ~ say("times.month", month=month) ~ " " ~ day if day else title }}'
  says: '{% include "notes.note" %} says: {{ words }}'
  empty: '{% include "notes.note" %} is empty.'
  # Each follows "Shall I".
  to_save: "write “{{ words }}” in {{ 'the note ' ~ title if title else \"today's note\" }}"
  to_search: "search your notes for “{{ words }}”"

words:
  # A search passes over these, as it does over `telling.common`.
  idle: [note, notes]

expansion_rules:
  notes_all: "[the|my|our] (notes|note|notebook|vault)"
  notes_one: "[down] [new|quick] note"
  notes_saying: "[that|saying|that says|of|about]"
  notes_topic: "[the|my|our|a|an] {text}"

# memory.yaml says how a block's `slots` limit its {text}.
intents:
  SaveNote:
    data:
      - sentences:
          - "((take|make|add|save|create|leave) <notes_one>|note to self|note down) <notes_saying> {text}"
          - "(note that|(write|jot) (this down|down that)) {text}"
          - "(take|make|create|save) note (called|titled) {text:title} (saying|that says) {text}"
          - "(add|save|put|write) {text} (to|in) <notes_all>"
          - "(write|jot) {text} down"
          - "add to <notes_all> [that] {text}"
          - "(take|make|add|save|create|write) <notes_one>"
          - "write this down"
      # "Jot down a few ideas" and "Write a note to my boss" are for the model to word.
      - sentences: ["jot down {text}"]
        slots: {not_first: [a few, some, ideas]}
      - sentences: ["write <notes_one> <notes_saying> {text}"]
        slots: {not_first: [to, for]}
  SearchNotes:
    data:
      - sentences:
          - "(search [in|through]|check|look (in|through)) <notes_all> (for|about) <notes_topic>"
          - "(search for|find|look up|look for) <notes_topic> in <notes_all>"
          - "(find|read [me]|show [me]|do i have [any]|are there any) <notes_all> (about|on|for) <notes_topic>"
          - "what (do|does) <notes_all> say (about|on) <notes_topic>"
          - "what did i (note|write) [down] about <notes_topic>"
