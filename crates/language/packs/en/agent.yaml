# The background agent.

replies:
  not_set_up: "No background agent is set up."
  takes_no_messages: "The agent takes no messages."
  makes_no_requests: "No agent can make requests."
  unfinished: "The agent did not finish it."
  lost: "The agent has lost it."
  broke_off: "The agent broke off, or ran out of time."
  refused: "The agent refused."
  handed_over: "I've handed that over, and I'll tell you when it's done."
  busy: "The agent already has {{ most }} tasks. Wait for one to end."
  passed_on: "I've passed that on."
  no_tasks: "The agent has no tasks from me."
  # `result` is whole sentences, or empty.
  started: "The task “{{ title }}” has just started."
  running: 'The task “{{ title }}” has been running for {{ minutes }} minute{{ "s" if minutes != 1 }}.'
  done: "The task “{{ title }}” is done. {{ result }}"
  failed: "The task “{{ title }}” failed. {{ result }}"
  cancelled: "The task “{{ title }}” was cancelled."
  cut_off: "The task “{{ title }}” was cut off. {{ result }}"
  lost_touch: "I restarted and lost touch with the agent, so I don't know whether it finished. I have not sent it again."
  waiting: 'It has {{ count }} request{{ "s" if count != 1 }} for approval.'
  asks: "The agent asks: {{ summary }} Only you can allow it, in the cockpit or with antiphon approvals."
  # Each follows "Shall I".
  to_delegate: "give the agent the task “{{ words }}”"
  to_check: "check on the agent's tasks"
  to_tell: "tell the agent “{{ words }}”"

expansion_rules:
  agent_it: "[the|my|our] [background] agent"
  agent_work: "[that] [background] (task|agent)"

intents:
  DelegateTask:
    data:
      - sentences:
          - "(ask|tell|have|get) <agent_it> to {text}"
          - "delegate [this] [task] [to <agent_it>] {text}"
          - "(start|run) background task [to] {text}"
          - "hand (this|task) to <agent_it> {text}"
          - "work on {text} in the background"
  TaskStatus:
    data:
      - sentences:
          - "[<system_what_is>] <agent_work> status"
          - "<system_what_is> status of <agent_work>"
          - "how is <agent_work> (going|doing|coming along)"
          - "(is|has) <agent_work> (done|finished) [yet]"
  MessageTask:
    data:
      - sentences:
          - "(tell|message) <agent_it> [that] {text}"
          - "let <agent_it> know [that] {text}"
          - "send (<agent_it> message|message to <agent_it>) [saying|that] {text}"
