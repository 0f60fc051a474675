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
  opened: "Notes from here now go in {{ 'a new note,' if is_new else 'the note' }} {{ title }}, until you close it or leave it for an hour."
  active: "Notes from here go in the note {{ title }}."
  inactive: "No note is open here, so notes go in today's."
  closed: "I've closed the note {{ title }}. Notes go in today's again."
  ends: "{% include 'notes.note' %} is long. It ends: {{ words }}"
  missing: "{{ 'You have no note called ' ~ title if title else 'You have no note for today' }}."
  deleted: "I've deleted “{{ words }}” from your notes."
  # `words` read out the newest note, and `titles` are of a few of the `count` others.
  others: "{{ words }} You have {{ count }} more{{ ', among them' if count > titles | length else ':' }} {{ titles | listed }}."
  not_read: "I couldn't read that note."
  # Each follows "Shall I".
  to_save: "write “{{ words }}” in {{ 'the note ' ~ title if title else 'your notes' }}"
  to_open: "take notes in the note {{ title }}"
  to_close: "close the note"
  to_delete: "delete “{{ words }}” from your notes"
  to_read: "read {{ 'the note ' ~ title if title else 'your note' }}"
  to_search: "search your notes for “{{ words }}”"

words:
  # A search passes over these, as it does over `telling.common`.
  idle: [note, notes]
  # A note that answers a question need not have these words of it.
  only_asking: [much, many, long, wrote, write, written, jot, jotted, noted, down, earlier, exactly, remind, gave, give]
  # With one of these it need have only half of them.
  told_before: [i gave you, i told you, did i give you, did i tell you, i noted, i wrote down, i jotted, did i note, did i write]
  # In a title's place: the words for today's note, and those that make it no title.
  today: [today, "today's", daily]
  not_in_titles: [a, an, new, quick, last, this, that, it, active, current, open, same, other, whole, "on", in, to, about, for, and, all]

lists:
  notes_today: {values: ["today's"]}

expansion_rules:
  notes_named: "((my|the|our) {text:title} (note|notes|notebook)|(my|the|a) note (called|named|titled) {text:title}|{notes_today:title} note)"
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
          - "(note that|(write|jot) (this down|down that|down somewhere [that])) {text}"
          - "(take|make|create|save) note (called|titled) {text:title} (saying|that says) {text}"
          - "(add|save|put|write) {text} (to|in) <notes_all>"
          - "(write|jot) {text} down"
          - "(add to|put in|write in) <notes_all> [that] {text}"
          - "(take|make|add|save|create|write) <notes_one>"
          - "write this down"
      # "Jot down a few ideas" and "Write a note to my boss" are for the model to word.
      - sentences: ["jot down {text}"]
        slots: {not_first: [a few, some, ideas]}
      - sentences: ["[quick|new] note {text}"]
        slots: {min_words: 3, not_first: [to, that, how, is, was, of, in, "on", down, taking, for, from, called, named, titled, says, and, also]}
      - sentences: ["write <notes_one> <notes_saying> {text}"]
        slots: {not_first: [to, for]}
      - sentences:
          - "(add|save|put|note|jot) [down] {text} [down] (to|in|into) <notes_named>"
          - "(add to|note in|write in|in) <notes_named> [(note|write|add) [down]] [that] {text}"
  SearchNotes:
    data:
      - sentences:
          - "(search [in|through]|check|look (in|through)) <notes_all> (for|about) <notes_topic>"
          - "(search for|find|look up|look for) <notes_topic> in <notes_all>"
          - "(find|read [me] [back|out]|let me hear|show [me]|do i have [any]|are there any) <notes_all> (about|on|for) <notes_topic>"
          - "what (do|does) <notes_all> say (about|on) <notes_topic>"
          - "what did i (note|write) [down] about <notes_topic>"
  OpenNote:
    data:
      - sentences:
          - "(take|put|write|keep|make|start taking) [my] note[s] (in|to|into) <notes_named>"
          - "(switch|change|go) [back] to <notes_named>"
          - "(open|use) <notes_named>"
          - "start [a] [new] note (called|named|titled) {text:title}"
  CloseNote:
    data:
      - sentences:
          - "close [the|my|this|that] [active|current|open] note"
          - "close <notes_named>"
          - "stop taking notes [there]"
          - "(i am|we are) (done|finished) (with [this|that] note|taking notes)"
  WhichNote:
    data:
      - sentences:
          - "(which|what) note (is (open|active)|am i (in|using|writing in)|are (we|you) (in|using|writing in))"
          - "what is [the|my] (active|current|open) note"
          - "where (are|do) [my] notes (going|go)"
  ReadNote:
    data:
      - sentences:
          - "(read [me] [back|out]|what is in) ([this|that] [active|current|open] note[s]|<notes_named>) [back|out] [to me]"
          - "what (does|do) ([this|that] note|<notes_named>) say"
      - sentences:
          - "(what|which) notes (have (i|we) (got|saved|made|taken|written)|do (i|we) have|did (i|we) (save|make|take)|are there) [so far|today]"
          - "(list|tell me|what are|read [me] [back|out] all) [all] [of] (my|our) notes"
          - "(do (i|we) have|have (i|we) got|are there) any notes"
        slots: {all: true}
  DeleteNote:
    data:
      - sentences:
          - "(delete|remove|erase|scrap|bin|get rid of) (that|this|[that] last|latest) note"
          - "(delete|remove|erase|scrap|bin|get rid of) [that] note (about|on|that says|saying) <notes_topic>"
          - "(delete|remove|erase) {text} from (my|our|the) notes"
