replies:
  not_set_up: "Er is geen agent ingesteld."
  takes_no_messages: "De agent neemt geen berichten aan."
  makes_no_requests: "Geen enkele agent kan verzoeken doen."
  unfinished: "De agent heeft hem niet afgemaakt."
  lost: "De agent is hem kwijt."
  broke_off: "De agent is gestopt, of de tijd was op."
  refused: "De agent heeft geweigerd."
