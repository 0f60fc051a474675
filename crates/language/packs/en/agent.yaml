# The background agent.

replies:
  not_set_up: "No background agent is set up."
  takes_no_messages: "The agent takes no messages."
  makes_no_requests: "No agent can make requests."
  unfinished: "The agent did not finish it."
  lost: "The agent has lost it."
  broke_off: "The agent broke off, or ran out of time."
  refused: "The agent refused."
