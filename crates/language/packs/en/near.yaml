# Ways to ask that no template has. A request is compared with the examples by embedding. The
# encoder knows only English, so no other pack has this file.

words:
  # Signs of a story or of a general question.
  talk: [was, were, had, did, used, yesterday, ago, why, he, she, they, his, her, their, usually,
    always, history, invented, explain, story, poem, joke]
  # With one of these, a remark may still ask for something.
  wishes: [want, need, would, wonder, done]
  # The clock and the calendar know only here and now.
  elsewhere: [in, of, tomorrow]
  # "What time is the game?" is about a noun other than its cue.
  determiners: [the, my, a, an, our, your]
  own_nouns: [current, exact, right]
  other_nouns: [zone, difference]
  # A request must be nearer to its example than to these.
  ordinary:
    - what time does the shop open
    - what time is it in Tokyo
    - what time should I go to bed
    - what is time
    - what day is Christmas
    - what date is Easter this year
    - how was your day
    - I love this weather
    - nice weather today
    - how does rain form
    - how does a timer work
    - I will be there in ten minutes
    - how many minutes are in an hour
    - boil the eggs for five minutes
    - how much does a new car cost

# A request with none of the cues is not worth an embedding. The command is in words that a template
# has, and `filling` says which of the user's go in place of its {}.
paraphrases:
  - cues: [time, clock, late]
    command: what time is it
    examples:
      - what time is it right now
      - I need to know the time
      - what does the clock say
      - any idea what time it is
  - cues: [date, day]
    command: what is the date
    examples: [what is today's date, I need to know the date, remind me what day it is today]
  - cues: [timer, countdown, minute, minutes, seconds, hour]
    command: set a timer for {}
    filling: longest_fit
    examples:
      - set a timer for ten minutes
      - let me know when five minutes are up
      - ping me in twenty minutes
      - I need a countdown of three minutes
      - let me know in ten minutes
      - give me a shout in an hour
  - cues: [timer, countdown]
    command: cancel the timer
    examples: [get rid of the timer, I am done with the timer]
  - cues: [timer, countdown]
    command: timer status
    examples:
      - how is my timer doing
      - where are we with the timer
      - when does the timer go off
      - is the timer nearly done
  - cues: [spent, spending, cost, costing, bill, tokens]
    command: cost report
    examples: [how much have you cost me, what is my API bill so far]
  - cues: [system, systems, services]
    command: system status
    examples: [are all your services healthy]
  - cues: [task, agent]
    command: task status
    examples: [any news on the background task, has the agent finished yet]
