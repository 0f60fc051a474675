# Commands for the house that wait, or last only a while. An `action` is a bare infinitive phrase.

replies:
  will: "I will {{ action }} {{ when }}."
  starting: "{{ action }} {{ when }}"
  lasting: "{{ action }} for {{ length }}"
  at: "{% if date %}on {{ date }}, {% endif %}at {{ clock }}"
  what_time: "At what time?"
  passed: "That time has already passed, so I've done nothing."
  no_time: "I can't tell what time that is, so I've done nothing."
  too_far: "I can wait {{ days }} days at the most."
  too_many: "{{ most }} commands are waiting already, so one has to be cancelled first."
  too_risky: "That, or undoing it, needs approval at the time, so I can't put it on a timer. I've done nothing."
  cannot_undo: "I couldn't undo that afterwards, so I've done nothing."
  only_the_house: "I can only put off commands for the house, so I've done nothing."
  unstored: "I can't keep track of delayed commands just now. Please check the disk."
  failed: "I was going to {{ action }}, but I couldn't. {{ cause }}"
  too_late: "Either I or Home Assistant was down at the time, and now it is too late."
  riskier: "It has come to need permission."
  unknown: "I was interrupted when I was to {{ action }}. Please check whether it was done."
  nothing_waits: "No commands are waiting."
  in_all: "{{ count }} commands are waiting in all."
  say_which: "Several are waiting. Say “cancel the delayed command for” and a name, or “cancel all delayed commands”."
  none_fits: "No such command is waiting."
  under_way: "It is too late to cancel that."
  cancelled: "I won't {{ action }}."
  cancelled_many: "I've cancelled {{ count }} commands."
  listing: "list the commands that are waiting"
  cancelling: "cancel the delayed command{% if about %} for {{ about }}{% endif %}"

words:
  # With a length, one of these may begin a command, and adds nothing.
  keeping: ["keep", "leave"]
  # What follows one of these waits for what came before it.
  then: ["and then", "then", "and after that", "after that"]
  now: ["now", "straight away", "right away"]
  # Before a time, they ask for a routine, and not for a delay.
  repeating: ["every", "each"]
  # Just after a command was put off, each of these cancels it.
  taking_back: ["cancel", "cancel that", "cancel it", "never mind", "nevermind", "forget it", "forget that", "scratch that", "undo that", "don't", "don't do that", "don't do it", "don't bother"]

lists:
  # How long a command lasts.
  later_for:
    values:
      - {in: "for [about|like|another|next|only] {length}", out: true}
  # How long it waits, beside the ways that {when} has.
  later_after:
    values:
      - {in: "{length} later", out: true}
  # The same, but only ahead of the command.
  later_wait:
    values:
      - {in: "wait [for] {length} [and] [then]", out: true}
  # The answer to `what_time`.
  later_answer:
    values:
      - {in: "[at|around] {clock} [{part}]", out: true}

expansion_rules:
  later_kind: "(delayed|scheduled|pending|waiting|timed|planned)"
  later_thing: "(command[s]|action[s])"
  later_cancel: "(cancel|delete|remove|clear|drop)"

intents:
  HomeWaiting:
    data:
      - sentences:
          - "(what is|is anything|is there anything) (scheduled|waiting|pending) (in|for) (house|home)"
          - "(what is|is anything|is there anything) (scheduled|waiting|pending)"
          - "(what|which) <later_thing> (are|is) [still] <later_kind>"
          - "(list|show [me]|tell me|what are|are there [any]|do (i|you|we) have [any]) <later_kind> <later_thing>"
          - "what are you going to (turn|switch) (on|off) [later]"
  HomeCancel:
    data:
      - sentences:
          - "<later_cancel> (<later_kind> (command|action)|delay)"
          - "<later_cancel> (<later_kind> <later_thing>|delay) (for|on|about) {text:about}"
          - "<later_cancel> (turning|switching) (on|off) {text:about}"
      - sentences:
          - "<later_cancel> [all [of]|every] <later_kind> (commands|actions)"
          - "<later_cancel> (all [of]|every) <later_kind> (command|action)"
          - "<later_cancel> everything [that is] <later_kind>"
        slots: {all: true}
