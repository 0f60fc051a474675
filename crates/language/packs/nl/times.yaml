# Lengths, times of day and days. The English file says what each slot means.

replies:
  unit: '{% if count == 1 %}{{ {"day": "1 dag", "hour": "1 uur", "minute": "1 minuut", "second": "1 seconde"}[unit] }}{% else %}{{ count }} {{ {"day": "dagen", "hour": "uur", "minute": "minuten", "second": "seconden"}[unit] }}{% endif %}'
  length: '{% for it in units %}{{ "" if loop.first else " en " if loop.last else ", " }}{{ say("times.unit", count=it.count, unit=it.unit) }}{% endfor %}'
  within: 'over {{ say("times.length", units=units) }}'
  ago: '{{ say("times.length", units=units) }} geleden'
  clock: '{{ hour }} uur{% if minute %} {{ minute }}{% endif %}'
  date: '{{ say("times.weekday", weekday=weekday) }} {{ day }} {{ say("times.month", month=month) }}'
  full_date: '{% include "times.date" %} {{ year }}'
  day_and_time: '{% if ahead in [-1, 0, 1] %}{{ ["gisteren", "vandaag", "morgen"][ahead + 1] }}{% else %}op {% include "times.date" %}{% endif %} om {% include "times.clock" %}'
  weekday: '{{ ["maandag", "dinsdag", "woensdag", "donderdag", "vrijdag", "zaterdag", "zondag"][weekday - 1] }}'
  month: '{{ ["januari", "februari", "maart", "april", "mei", "juni", "juli", "augustus", "september", "oktober", "november", "december"][month - 1] }}'

# From this hour on, a time needs no part of the day.
as_written_from: 12

expansion_rules:
  times_and: "en"
  times_amount: "({times_count:count} [{times_fraction:count}]|{times_few:count}|{times_count:count}[ ]en[ ]een[ ]{times_half:count}|[een] {times_half:count})"
  times_piece: "(<times_amount>[ ]{times_unit:unit}|{times_count:count}[ ]{times_symbol:symbol})"
  times_rest: "{5..59:count}"
  times_hour: "({0..24:hour}|{times_one:hour})"
  times_offset: "({1..59:past} [minuten] (over|na)|{times_before:past} [minuten] voor|{times_quarter:past})"
  times_after: "(over|na) [ongeveer] {length}"
  times_day: "([op|voor] {day}[ ][{part}]|{part})"
  times_at: "(om|rond) {clock} [{part}]"
  times_when: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"

lists:
  length:
    values:
      - {in: "<times_piece> [[<times_and>] <times_piece> [[<times_and>] <times_piece>]] [<times_rest>]", out: true}
      - {in: "{times_kwartier:unit}", out: true}
  clock:
    values:
      - {in: "(<times_hour> [uur [{1..59:past}]|{0..59:minute} [uur]]|{times_digits:digits} [uur]|(<times_offset> [{times_half_to:past}]|{times_half_to:past}) <times_hour>)", out: said}
      - {in: "[<times_offset>] {times_noon:hour}", out: named}
  part:
    values:
      - {in: "('s (ochtends|morgens)|[in de ]ochtend|vroeg)", out: morning}
      - {in: "('s middags|[in de ]middag)", out: afternoon}
      - {in: "('s avonds|[in de ]avond)", out: evening}
      - {in: "nacht", out: night}
      - {in: "('s nachts|in de nacht)", out: dark}
  day:
    values:
      - {in: "vandaag", out: 0}
      - {in: "{times_tonight:part}", out: 0}
      - {in: "morgen", out: 1}
      - {in: "overmorgen", out: 2}
      - {in: "[deze] {times_weekday:weekday}", out: weekday}
      - {in: "(volgende|aanstaande|komende) {times_weekday:weekday}", out: next}
      - {in: "(volgende week {times_weekday:weekday}|{times_weekday:weekday} volgende week)", out: next_week}
      - {in: "[{times_weekday:weekday}] {1..31:date} {times_month:month} [{2000..2100:year}]", out: date}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_unit:
    values:
      - {in: "(seconde[n|s]|sec)", out: 1}
      - {in: "(minuut[je[s]]|minuten|min)", out: 60}
      - {in: "(uur[tje[s]]|uren)", out: 3600}
      - {in: "dag[en]", out: 86400}
      - {in: "(week|weken)", out: 604800}
      - {in: "kwartier[tje]", out: 900}
  times_symbol:
    values:
      - {in: "s", out: 1}
      - {in: "m", out: 60}
      - {in: "h", out: 3600}
  times_kwartier:
    values:
      - {in: "kwartier[tje]", out: 900}
  times_few:
    values:
      - {in: "een", out: 1}
      - {in: "anderhal(f|ve)", out: 1.5}
      - {in: "tweeen[een]hal(f|ve)", out: 2.5}
      - {in: "drieen[een]hal(f|ve)", out: 3.5}
      - {in: "vieren[een]hal(f|ve)", out: 4.5}
      - {in: "vijfen[een]hal(f|ve)", out: 5.5}
  times_half:
    values:
      - {in: "hal(f|ve)", out: 0.5}
  times_one:
    values:
      - {in: "een", out: 1}
  times_quarter:
    values:
      - {in: "kwart over", out: 15}
      - {in: "kwart voor", out: -15}
  times_half_to:
    values:
      - {in: "half", out: -30}
  times_noon:
    values:
      - {in: "middernacht", out: 24}
  times_tonight:
    values:
      - {in: "van(ochtend|morgen)", out: morning}
      - {in: "vanmiddag", out: afternoon}
      - {in: "vanavond", out: evening}
      - {in: "vannacht", out: night}
  times_weekday:
    values:
      - {in: "maandag", out: 1}
      - {in: "dinsdag", out: 2}
      - {in: "woensdag", out: 3}
      - {in: "donderdag", out: 4}
      - {in: "vrijdag", out: 5}
      - {in: "zaterdag", out: 6}
      - {in: "zondag", out: 7}
  times_month:
    values:
      - {in: "januari", out: 1}
      - {in: "februari", out: 2}
      - {in: "maart", out: 3}
      - {in: "april", out: 4}
      - {in: "mei", out: 5}
      - {in: "juni", out: 6}
      - {in: "juli", out: 7}
      - {in: "augustus", out: 8}
      - {in: "september", out: 9}
      - {in: "oktober", out: 10}
      - {in: "november", out: 11}
      - {in: "december", out: 12}
  times_count: {range: {from: 0, to: 1000000, fractions: any}}
  times_fraction: {range: {from: 0.01, to: 0.99, fractions: any}}
  times_before: {range: {from: 1, to: 59, multiplier: -1}}
  times_digits: {range: {from: 0, to: 2359, fractions: any}}
