# Lengths, times of day and days, for every area: {length}, {clock}, {part}, {day} and {when}.
#
# A {length} is `count`s, which are added up, each run followed by a `unit` or `symbol` in seconds.
# A {clock} is an `hour` with any `minute` or `past` added to it, or `digits` such as 1730.
# A `part` is morning, midday, afternoon, evening, night (whose small hours are on the next day) or
# dark (whose small hours are on the same day).
# A {day} is so many days ahead, or a `weekday` (also as next or next_week), or a date.

replies:
  unit: '{{ count }} {{ unit }}{{ "s" if count != 1 }}'
  length: '{% for it in units %}{{ "" if loop.first else " and " if loop.last else ", " }}{{ say("times.unit", count=it.count, unit=it.unit) }}{% endfor %}'
  within: 'in {{ say("times.length", units=units) }}'
  ago: '{{ say("times.length", units=units) }} ago'
  clock: '{{ hour % 12 or 12 }}:{{ "0" if minute < 10 }}{{ minute }} {{ "AM" if hour < 12 else "PM" }}'
  date: '{{ say("times.weekday", weekday=weekday) }}, {{ say("times.month", month=month) }} {{ day }}'
  full_date: '{% include "times.date" %}, {{ year }}'
  day_and_time: '{% if ahead in [-1, 0, 1] %}{{ ["yesterday", "today", "tomorrow"][ahead + 1] }}{% else %}on {% include "times.date" %},{% endif %} at {% include "times.clock" %}'
  weekday: '{{ ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"][weekday - 1] }}'
  month: '{{ ["January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"][month - 1] }}'

# From this hour on, a time needs no part of the day.
as_written_from: 13

expansion_rules:
  times_and: "and"
  times_amount: "({times_count:count} [{times_fraction:count}|and {times_share:count}]|{times_few:count}|{times_share:count} [of])"
  times_piece: "(<times_amount> [more] {times_unit:unit}|{times_count:count}[ ]{times_symbol:symbol})"
  times_rest: "(and {times_share:count}|{5..59:count})"
  times_oclock: "(o'clock|o clock)"
  times_offset: "({1..59:past} [minute[s]] (past|after)|{times_before:past} [minute[s]] (to|before|till)|{times_quarter:past})"
  times_date: "({1..31:date}[ ][st|nd|rd|th]|{times_ordinal:date})"
  times_after: "((in|after) [about|another] {length} [time|from now]|{length} from now)"
  times_day: "([on|for] {day} [{part}]|{part})"
  times_at: "(at|around|at about|at around) {clock} [{part}]"
  times_when: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"

lists:
  length:
    values:
      - {in: "<times_piece> [[<times_and>] <times_piece> [[<times_and>] <times_piece>]] [<times_rest>]", out: true}
  clock:
    values:
      - {in: "({0..24:hour} [<times_oclock>|{0..59:minute} [<times_oclock>]|(oh|o|0) {1..9:past}]|{times_digits:digits}|<times_offset> {0..23:hour} [<times_oclock>]) [{times_meridiem:part}]", out: said}
      - {in: "[<times_offset>|12 [<times_oclock>]] {times_noon:hour}", out: named}
  part:
    values:
      - {in: "[in the] morning", out: morning}
      - {in: "[in the] afternoon", out: afternoon}
      - {in: "[in the] evening", out: evening}
      - {in: "[at|in the] night", out: night}
  day:
    values:
      - {in: "today", out: 0}
      - {in: "{times_tonight:part}", out: 0}
      - {in: "tomorrow", out: 1}
      - {in: "day after tomorrow", out: 2}
      - {in: "[this] [coming] {times_weekday:weekday}", out: weekday}
      - {in: "next {times_weekday:weekday}", out: next}
      - {in: "({times_weekday:weekday} [of] next week|next week [on] {times_weekday:weekday})", out: next_week}
      - {in: "[{times_weekday:weekday}] ({times_month:month} <times_date>|<times_date> [of] {times_month:month}) [{2000..2100:year}]", out: date}
      - {in: "({times_weekday:weekday}|the) {1..31:date}[ ](st|nd|rd|th)", out: date}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_unit:
    values:
      - {in: "(second[s]|sec[s])", out: 1}
      - {in: "(minute[s]|min[s])", out: 60}
      - {in: "(hour[s]|hr[s])", out: 3600}
      - {in: "day[s]", out: 86400}
      - {in: "week[s]", out: 604800}
  times_symbol:
    values:
      - {in: "s", out: 1}
      - {in: "m", out: 60}
      - {in: "h", out: 3600}
  times_few:
    values:
      - {in: "(a|an)", out: 1}
      - {in: "[a] couple [of]", out: 2}
  times_share:
    values:
      - {in: "[a|1|one] half", out: 0.5}
      - {in: "[a|1|one] quarter", out: 0.25}
      - {in: "(3|three) quarter[s]", out: 0.75}
  times_quarter:
    values:
      - {in: "[a] quarter (past|after)", out: 15}
      - {in: "half past", out: 30}
      - {in: "[a] quarter (to|till)", out: -15}
  times_noon:
    values:
      - {in: "(noon|midday)", out: 12}
      - {in: "midnight", out: 24}
  times_meridiem:
    values:
      - {in: "(am|a m)", out: morning}
      - {in: "(pm|p m)", out: afternoon}
  times_tonight:
    values:
      - {in: "this morning", out: morning}
      - {in: "this afternoon", out: afternoon}
      - {in: "this evening", out: evening}
      - {in: "tonight", out: night}
  times_weekday:
    values:
      - {in: "monday", out: 1}
      - {in: "tuesday", out: 2}
      - {in: "wednesday", out: 3}
      - {in: "thursday", out: 4}
      - {in: "friday", out: 5}
      - {in: "saturday", out: 6}
      - {in: "sunday", out: 7}
  times_month:
    values:
      - {in: "january", out: 1}
      - {in: "february", out: 2}
      - {in: "march", out: 3}
      - {in: "april", out: 4}
      - {in: "may", out: 5}
      - {in: "june", out: 6}
      - {in: "july", out: 7}
      - {in: "august", out: 8}
      - {in: "september", out: 9}
      - {in: "october", out: 10}
      - {in: "november", out: 11}
      - {in: "december", out: 12}
  times_ordinal:
    values:
      - {in: "first", out: 1}
      - {in: "second", out: 2}
      - {in: "third", out: 3}
      - {in: "fourth", out: 4}
      - {in: "fifth", out: 5}
      - {in: "sixth", out: 6}
      - {in: "seventh", out: 7}
      - {in: "eighth", out: 8}
      - {in: "ninth", out: 9}
      - {in: "tenth", out: 10}
      - {in: "eleventh", out: 11}
      - {in: "twelfth", out: 12}
      - {in: "thirteenth", out: 13}
      - {in: "fourteenth", out: 14}
      - {in: "fifteenth", out: 15}
      - {in: "sixteenth", out: 16}
      - {in: "seventeenth", out: 17}
      - {in: "eighteenth", out: 18}
      - {in: "nineteenth", out: 19}
      - {in: "twentieth", out: 20}
      - {in: "twenty first", out: 21}
      - {in: "twenty second", out: 22}
      - {in: "twenty third", out: 23}
      - {in: "twenty fourth", out: 24}
      - {in: "twenty fifth", out: 25}
      - {in: "twenty sixth", out: 26}
      - {in: "twenty seventh", out: 27}
      - {in: "twenty eighth", out: 28}
      - {in: "twenty ninth", out: 29}
      - {in: "thirtieth", out: 30}
      - {in: "thirty first", out: 31}
  times_count: {range: {from: 0, to: 1000000, fractions: any}}
  times_fraction: {range: {from: 0.01, to: 0.99, fractions: any}}
  times_before: {range: {from: 1, to: 59, multiplier: -1}}
  times_digits: {range: {from: 0, to: 2359, fractions: any}}
