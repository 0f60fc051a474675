# The time and the date.

replies:
  time: 'It''s {% include "times.clock" %}.'
  date: 'It''s {% include "times.full_date" %}.'
  other_date: '{{ "That was" if days < 0 else "That is" }} {% include "times.full_date" %}{% if days > 1 %}, {{ say("times.within", units=units) }}{% elif days < -1 %}, {{ say("times.ago", units=units) }}{% endif %}.'
  # These follow "Shall I".
  check_the_time: "check the time"
  check_the_date: "check the date"

# For a question about the clock that no sentence below has.
words:
  elsewhere: [in, until, till, ago, tomorrow, yesterday, next, last, zone]
  date: [date, day, weekday, weekend, month, year, today, todays, monday, tuesday, wednesday, thursday, friday,
    saturday, sunday]
  time: [time]

expansion_rules:
  clock_what_is: "(what is|tell me|give me|do you know|check)"

intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "<clock_what_is> the [current|local|exact] time"
          - "[<clock_what_is>] what time (is it|it is)"
          - "(do you have|have you got|got) the time"
          - "(time is it|current time|time (check|please))"
  # Other packs also have `AskDate`, for a {day}. In English, `work_out` reads those.
  AskDateAndTime:
    data:
      - sentences:
          - "[<clock_what_is>] [today's|current] ((date|day) [and] time|time and (date|day)) [is it|it is] [[for] today]"
          - "what ((date|day) and time|time and (date|day)) is it [today]"
  HassGetCurrentDate:
    data:
      - sentences:
          - "<clock_what_is> (the [current]|today's) date [today]"
          - "(today's|current) date"
          - "<clock_what_is> the day [of the week] [today]"
          - "what is today"
          - "[<clock_what_is>] (what|which) (day [of the week]|date|month|year) (is it|it is|is today|are we (on|in)) [today]"
