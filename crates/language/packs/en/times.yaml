# Lengths, times of day and days, for every area: {length}, {clock}, {part}, {day}, {period},
# {repeat} and {when}.
#
# A {length} is `count`s, which are added up, each run followed by a `unit` or `symbol` in seconds.
# A {clock} is an `hour` with any `minute` or `past` added to it, or `digits` such as 1730.
# A `part` is morning, midday, afternoon, evening, night (whose small hours are on the next day) or
# dark (whose small hours are on the same day).
# A {day} is so many days ahead; `many` days, weeks, months or years, with a `sign` for the past; a
# `weekday` (also as next, last, next_week, or in_week so many `ahead`); a date, or a `feast` as MMDD; or a month's `nth` day.
# A {period} is a week, weekend, month or year so many `ahead`; a named month; the coming {length} or
# `some` seconds; the rest_of_day; or the days from one {day}, or the `first` date, to another.
# A {repeat} is a unit or a {length}, with any `interval`, `weekday`s (`through` or `except` others),
# `days`, `date`, `nth` and `month`.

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
  day: '{% if ahead in [-1, 0, 1] %}{{ ["yesterday", "today", "tomorrow"][ahead + 1] }}{% else %}on {% include "times.date" %}{% endif %}'
  day_and_part: '{% if part == "midday" %}{% include "times.day" %} around midday{% elif ahead == 0 %}{{ "tonight" if part == "night" else "this " ~ part }}{% elif ahead == -1 and part == "night" %}last night{% elif ahead in [-1, 1] %}{% include "times.day" %} {{ part }}{% elif ahead > 0 and ahead < 7 %}on {% include "times.weekday" %} {{ part }}{% else %}on the {{ part }} of {% include "times.date" %}{% endif %}'
  hours: '{{ day }} from {{ from }} to {{ to }}'
  days: 'from {{ from }} to {{ to }}'
  period: '{{ ["last", "this", "next"][ahead + 1] }} {{ unit }}'
  in_month: 'in {% include "times.month" %}'
  # `names` are those of the `weekdays`. A `date` or an `nth` of -1 is the last.
  repeat: >-
    {% set every = "every " ~ (unit if interval == 1 else "other " ~ unit if interval == 2 and unit not in ["minute", "hour"] else interval ~ " " ~ unit ~ "s") %}
    {%- if nth or date == -1 %}{{ every }} on the {{ ["first", "second", "third", "fourth"][nth - 1] if nth and nth > 0 else "last" }} {{ names[0] if nth else "day" }}{{ " of " ~ month if month }}
    {%- elif date and month %}{{ every }} on {{ month }} {{ date }}
    {%- elif date %}{{ every }} on the {{ date }}{{ "st" if date in [1, 21, 31] else "nd" if date in [2, 22] else "rd" if date in [3, 23] else "th" }}
    {%- elif not weekdays %}{{ every }}
    {%- elif interval > 1 %}{{ every }} on {{ names | listed }}
    {%- elif weekdays == [1, 2, 3, 4, 5] %}every weekday
    {%- else %}every {{ names | listed }}{% endif %}
  repeat_until: '{{ rule }} until {{ last }}'
  which_time: "At what time?"
  which_half: "In the morning or in the evening?"
  which_day: "On which day?"
  no_such_day: "There is no such day."
  past: "That time has already passed."
  clash: "Those times don't fit together. Please say it again with one day and one time."

words:
  # Those that are also the number 1.
  articles: []
  # With one of these, a number is plainly a time of day.
  of_clocks: ["o'clock", "o clock", "oclock", "past", "quarter", "half"]
  # After one of these, "for 7" is a time and "for Monday" is its day.
  settable: ["alarm", "alarms", "reminder", "reminders", "set", "it", "one", "up", "me", "us", "clock", "call", "meeting", "appointment", "event", "calendar", "schedule", "scheduled"]
  # They start something new, so "the first" before one is a date.
  joining: ["to", "and", "that", "about", "for", "with", "called", "named", "please", "so", "because", "i", "we", "at", "in", "on", "remind", "set", "alarm"]
  # A number before one of these is no time.
  measures: ["percent", "degrees", "dollars", "pounds", "euros", "people", "street", "road", "avenue", "times"]
  # They may stand around an answer.
  around_answers: ["make it", "let us say", "say", "about", "around", "for", "on", "at", "it is", "maybe", "sharp", "then", "of", "in"]

# From this hour on, a time needs no part of the day.
as_written_from: 13

expansion_rules:
  times_and: "and"
  times_amount: "({times_count:count} [{times_fraction:count}|and {times_share:count}]|{times_few:count}|{times_share:count} [of])"
  times_piece: "(<times_amount> [more] {times_unit:unit}|{times_count:count}[ ]{times_symbol:symbol})"
  times_rest: "(and {times_share:count}|{5..59:count})"
  times_oclock: "(o'clock|o clock|oclock)"
  times_offset: "({1..59:past} [minute[s]] (past|after)|{times_before:past} minute[s] (to|before|till)|{times_fives_before:past} (to|before|till)|{times_quarter:past})"
  times_date: "({1..31:date}[ ][st|nd|rd|th]|{times_ordinal:date})"
  times_after: "((in|after) [about|another] {length} [time|from now]|{length} from now)"
  times_day: "([on|for] {day} [{part}]|{part})"
  times_at: "(at|around|at about|at around|at like|like at|like around) {clock} [{part}]"
  times_once: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"
  times_when: "(<times_once>|{repeat} [<times_once>]|<times_once> {repeat}|{period} [<times_at>]|<times_at> {period})"
  times_many: "({1..1000:many}|{times_few:many})"
  times_to: "(to|through|thru|until|till|til)"
  times_every: "(every|each) [single]"
  times_interval: "({2..1000:interval}|{times_other:interval})"
  times_one_day: "({times_weekday:weekday}[s]|{times_days:days}[s])"
  times_more_days: "[[and|or] [on|every] <times_one_day> [[and] <times_one_day> [[and] <times_one_day> [[and] <times_one_day> [[and] <times_one_day>]]]]]"
  times_on_days: "(<times_one_day> <times_more_days>|{times_weekday:weekday}[s] <times_to> {times_weekday:through}[s])"
  times_except: "(except|but|but not|apart from) [on|for] {times_weekday:except}[s] [(and|or) {times_weekday:except}[s]]"
  times_of_month: "(<times_date> [day]|{times_nth:nth} (day|{times_weekday:weekday})|{times_end:nth})"
  times_months: "(<times_every> [<times_interval>] month[s]|monthly|once a month)"

lists:
  length:
    values:
      - {in: "<times_piece> [[<times_and>] <times_piece> [[<times_and>] <times_piece>]] [<times_rest>]", out: true}
  clock:
    values:
      - {in: "({0..24:hour} [<times_oclock>|{0..59:minute} [<times_oclock>]|(oh|o|0) {1..9:past}]|[oh|o] {times_digits:digits}|(oh|o|0) {1..9:hour} {10..59:minute}|<times_offset> {0..23:hour} [<times_oclock>]) [{times_meridiem:part}]", out: said}
      - {in: "[<times_offset>|12 [<times_oclock>]] {times_noon:hour}", out: named}
  part:
    values:
      - {in: "[early] [in the] morning", out: morning}
      - {in: "[in the] afternoon", out: afternoon}
      - {in: "[in the] evening", out: evening}
      - {in: "[at|in the] night", out: night}
  day:
    values:
      - {in: "today", out: 0}
      - {in: "{times_tonight:part}", out: 0}
      - {in: "tomorrow", out: 1}
      - {in: "({times_rough:part} tomorrow|tomorrow {times_rough:part})", out: 1}
      - {in: "[the] day after tomorrow", out: 2}
      - {in: "(yesterday|last {times_night:part})", out: -1}
      - {in: "[the] day before yesterday", out: -2}
      - {in: "(<times_many> day[s] ({times_ago:sign}|from today))", out: days}
      - {in: "(<times_many> week[s] ({times_ago:sign}|[from] {times_today:from}|(from|on) {times_weekday:weekday}))", out: weeks}
      - {in: "(in <times_many> month[s] [time]|<times_many> month[s] ({times_ago:sign}|from (now|today)))", out: months}
      - {in: "(in <times_many> year[s] [time]|<times_many> year[s] ({times_ago:sign}|from (now|today)))", out: years}
      - {in: "({times_weekday:weekday} [of] {times_which:ahead} week|{times_which:ahead} week [on] {times_weekday:weekday})", out: in_week}
      - {in: "[the] {times_weekday:weekday} after next", out: weeks}
      - {in: "(last|this past) {times_weekday:weekday}", out: last}
      - {in: "[the] ({times_nth:nth} (day|{times_weekday:weekday})|{times_end:nth}) (of|in) ((the|this) month|{times_month:month})", out: nth}
      - {in: "{times_feast:feast} [{2000..2100:year}]", out: date}
      - {in: "[this] [coming|upcoming] {times_weekday:weekday}", out: weekday}
      - {in: "next {times_weekday:weekday}", out: next}
      - {in: "[{times_weekday:weekday}] ({times_month:month} <times_date>|[the] <times_date> [of] {times_month:month}) [{1900..2100:year}|{19..20:century} {10..99:year}]", out: date}
      - {in: "({times_weekday:weekday}|the) {1..31:date}[ ](st|nd|rd|th)", out: date}
      - {in: "({times_weekday:weekday} the {times_ordinal:date}|[the] <times_date> of (the|this) month)", out: date}
      - {in: "(starting|beginning|as of) [from] {times_which:ahead} week", out: in_week}
  period:
    values:
      - {in: "({times_which:ahead} week|[the] week {times_after_next:ahead}|[the] rest of (the|this) week|(for|during|in) the week)", out: week}
      - {in: "({times_which:ahead} weekend|[the] weekend {times_after_next:ahead}|[at|on|over|during] the weekend)", out: weekend}
      - {in: "({times_which:ahead} month|[the] rest of (the|this) month|(for|during) the month)", out: month}
      - {in: "({times_which:ahead} year|[the] rest of (the|this) year)", out: year}
      - {in: "((in|during|for|this|next|throughout) [the month of]|the month of) {times_month:month} [{2000..2100:year}]", out: named}
      - {in: "([in|over|within|during] [the] (next|coming|upcoming|following|{times_past:sign}) ({length}|{times_some:some})|[in|over] the {times_ahead:some})", out: coming}
      - {in: "[in|over|within|during] [the] (next|coming) <times_many> months", out: months}
      - {in: "([the] (rest|remainder) of (the day|today)|later today)", out: rest_of_day}
      - {in: "([from] {day} <times_to> {day}|between {day} and {day}|(until|till|through) {day})", out: days}
      - {in: "(from|between) [the] ({1..31:first}[ ][st|nd|rd|th]|{times_ordinal:first}) (<times_to>|and) {day}", out: days}
  repeat:
    values:
      - {in: "<times_every> [{times_other:interval}] {length}", out: minute}
      - {in: "(hourly|once an hour|<times_every> [{times_other:interval}] hour)", out: hour}
      - {in: "<times_every> minute", out: minute}
      - {in: "(daily|everyday|once a day|<times_every> [<times_interval>] (day [of the week]|{times_time_of_day:part})|(in the|on) {times_time_of_day:part}s) [<times_except>]", out: day}
      - {in: "(weekly|once a week|{times_fortnightly:interval}|<times_every> [<times_interval>] week[s]) [on <times_on_days>]", out: week}
      - {in: "<times_every> [{times_other:interval}] <times_on_days> [{times_time_of_day:part}[s]] [<times_except>]", out: week}
      - {in: "[on|at] [all] ({times_weekday:weekday}s|{times_days:days}s) (<times_more_days>|<times_to> {times_weekday:through}s) [<times_except>]", out: week}
      - {in: "[on] {times_weekday:weekday} {times_weekday:weekday} [and] {times_weekday:weekday} [[and] {times_weekday:weekday}]", out: week}
      - {in: "[on] ({times_weekday:weekday}|{times_days:days}) {times_time_of_day:part}s", out: week}
      - {in: "(<times_months> [on [the] <times_of_month>]|[on] [the] <times_of_month> (of|in) <times_months>|<times_every> <times_of_month> (of|in) (the|every|each) month)", out: month}
      - {in: "(yearly|annually|once a year|<times_every> [<times_interval>] year[s])", out: year}
      - {in: "<times_every> ({times_month:month} <times_date>|<times_date> [of] {times_month:month})", out: year}
  when:
    values:
      - {in: "<times_when>", out: true}
  # The phrases that are looked for in free text. `sure` always counts, and `spare` unless it contradicts
  # the rest. `set` needs a `settable` word or a time before it, `closed` the end, a time or a `joining`
  # word after it, and `beside` a time before it. `alone` is only a whole answer. A clock time that has a
  # part of the day, a colon or a word `of_clocks` is always sure.
  times_mention:
    values:
      - {in: "<times_after>", out: sure}
      - {in: "[on|by|starting [on|from]|beginning|from] {day} [{part}]", out: sure}
      - {in: "[on|in] the {part} of {day}", out: sure}
      - {in: "[for] {period}", out: sure}
      - {in: "[for] [repeat[ing|s|ed]|recurring] {repeat}", out: sure}
      - {in: "(in the|during the|at) {times_time_of_day:part}", out: sure}
      - {in: "(from {clock} [{part}] <times_to> {times_until}|between {clock} [{part}] and {times_until}) [{times_tonight_day:day}]", out: spare}
      - {in: "(until|till|til|before) {times_until}", out: closed}
      - {in: "{times_onward} {clock} [{part}]", out: closed}
      - {in: "(at|around|at about|at around|at like|like at|like around|(starting|beginning) at) {clock} [{part}] [sharp]", out: spare}
      - {in: "(by|from) {clock} [{part}]", out: closed}
      - {in: "for {clock} [{part}]", out: set}
      - {in: "{clock} [{part}]", out: alone}
      - {in: "[at] {clock} [{part}] <times_to> {times_until}", out: alone}
      - {in: "[at|for] {clock} {times_tonight_day:day}", out: alone}
      - {in: "for {day} [{part}]", out: set}
      - {in: "[for] ({day}|{day} {part}|{period})'s", out: spare}
      - {in: "[on|for] {times_date_alone:day}", out: closed}
      - {in: "[on|in] the {part} of {times_date_alone:day}", out: closed}
      - {in: "(on|at|for) {times_feast_alone:day}", out: closed}
      - {in: "{times_lasting}", out: spare}
      - {in: "{part}", out: beside}
      - {in: "({times_meridiem:part}|{length})", out: alone}
  times_until:
    values:
      - {in: "{clock} [{part}]", out: true}
  times_onward:
    values:
      - {in: "after", out: true}
  times_lasting:
    values:
      - {in: "((for|lasting) [about] {length}|{length} long)", out: true}
  times_tonight_day:
    values:
      - {in: "{times_tonight:part}", out: 0}
  times_date_alone:
    values:
      - {in: "the {times_ordinal:date}", out: date}
  times_feast_alone:
    values:
      - {in: "{times_short_feast:feast}", out: date}
  times_short_feast:
    values:
      - {in: "christmas", out: 1225}
      - {in: "halloween", out: 1031}
  times_time_of_day:
    values:
      - {in: "morning", out: morning}
      - {in: "afternoon", out: afternoon}
      - {in: "evening", out: evening}
      - {in: "night", out: night}
  times_rough:
    values:
      - {in: "(first thing|at breakfast [time])", out: morning}
      - {in: "[at|around] lunch[ ]time", out: midday}
      - {in: "[at|around] (tea|dinner|bed)[ ]time", out: evening}
  times_night:
    values:
      - {in: "night", out: night}
  times_today:
    values:
      - {in: "today", out: 0}
      - {in: "tomorrow", out: 1}
  times_ago:
    values:
      - {in: "ago", out: -1}
  times_past:
    values:
      - {in: "(last|past)", out: -1}
  times_which:
    values:
      - {in: "(this [coming|upcoming]|[the] current)", out: 0}
      - {in: "next", out: 1}
      - {in: "(last|[the] previous)", out: -1}
  times_after_next:
    values:
      - {in: "after next", out: 2}
  times_some:
    values:
      - {in: "(few|several) days", out: 259200}
      - {in: "few weeks", out: 1814400}
      - {in: "hour", out: 3600}
      - {in: "(few|several) hours", out: 10800}
      - {in: "fortnight", out: 1209600}
  times_ahead:
    values:
      - {in: "(days ahead|coming days)", out: 259200}
      - {in: "week ahead", out: 604800}
  times_other:
    values:
      - {in: "(other|second|alternate)", out: 2}
      - {in: "third", out: 3}
  times_fortnightly:
    values:
      - {in: "(fortnightly|every fortnight|biweekly)", out: 2}
  times_days:
    values:
      - {in: "(week[ ]day|work[ ]day|working day|business day|school[ ]day|school morning)", out: weekdays}
      - {in: "weekend", out: weekends}
  times_nth:
    values:
      - {in: "(first|1[ ]st)", out: 1}
      - {in: "(second|2[ ]nd)", out: 2}
      - {in: "(third|3[ ]rd)", out: 3}
      - {in: "(fourth|4[ ]th)", out: 4}
      - {in: "(last|final)", out: -1}
  times_end:
    values:
      - {in: "(start|beginning)", out: 1}
      - {in: "(end|last)", out: -1}
  times_feast:
    values:
      - {in: "christmas eve", out: 1224}
      - {in: "christmas day", out: 1225}
      - {in: "boxing day", out: 1226}
      - {in: "new year['s|s] eve", out: 1231}
      - {in: "new year['s|s] day", out: 101}
      - {in: "valentine['s|s] day", out: 214}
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
      - {in: "half [past]", out: 30}
      - {in: "[a] quarter (to|till)", out: -15}
  # "Two to four" is no time, unlike "five to four".
  times_fives_before:
    values:
      - {in: "(5|five)", out: -5}
      - {in: "(10|ten)", out: -10}
      - {in: "(15|fifteen)", out: -15}
      - {in: "(20|twenty)", out: -20}
      - {in: "(25|twenty five)", out: -25}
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
      - {in: "jan[uary]", out: 1}
      - {in: "feb[ruary]", out: 2}
      - {in: "mar[ch]", out: 3}
      - {in: "apr[il]", out: 4}
      - {in: "may", out: 5}
      - {in: "jun[e]", out: 6}
      - {in: "jul[y]", out: 7}
      - {in: "aug[ust]", out: 8}
      - {in: "sep[t[ember]]", out: 9}
      - {in: "oct[ober]", out: 10}
      - {in: "nov[ember]", out: 11}
      - {in: "dec[ember]", out: 12}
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
