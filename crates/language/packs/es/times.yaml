# Lengths, times of day and days. The English file says what each slot means.

replies:
  unit: '{% if count == 1 %}{{ {"day": "un día", "hour": "una hora", "minute": "un minuto", "second": "un segundo"}[unit] }}{% else %}{{ count }} {{ {"day": "días", "hour": "horas", "minute": "minutos", "second": "segundos"}[unit] }}{% endif %}'
  length: '{% for it in units %}{{ "" if loop.first else " y " if loop.last else ", " }}{{ say("times.unit", count=it.count, unit=it.unit) }}{% endfor %}'
  within: 'dentro de {{ say("times.length", units=units) }}'
  ago: 'hace {{ say("times.length", units=units) }}'
  clock: '{{ hour }}:{{ "0" if minute < 10 }}{{ minute }}'
  date: '{{ say("times.weekday", weekday=weekday) }} {{ day }} de {{ say("times.month", month=month) }}'
  full_date: '{% include "times.date" %} de {{ year }}'
  day_and_time: '{% if ahead in [-1, 0, 1] %}{{ ["ayer", "hoy", "mañana"][ahead + 1] }}{% else %}el {% include "times.date" %}{% endif %} a {{ "la" if hour == 1 else "las" }} {% include "times.clock" %}'
  weekday: '{{ ["lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo"][weekday - 1] }}'
  month: '{{ ["enero", "febrero", "marzo", "abril", "mayo", "junio", "julio", "agosto", "septiembre", "octubre", "noviembre", "diciembre"][month - 1] }}'

# From this hour on, a time needs no part of the day.
as_written_from: 12

expansion_rules:
  times_and: "(y|con)"
  times_amount: "({times_count:count} [{times_fraction:count}]|{times_few:count}|{times_share:count})"
  times_piece: "(<times_amount> {times_unit:unit}|{times_count:count}[ ]{times_symbol:symbol})"
  times_rest: "(y {times_and_share:count}|{5..59:count})"
  times_hour: "({0..24:hour}|{times_one:hour})"
  times_offset: "((y|con) {1..59:past} [minutos]|menos {times_before:past}|{times_quarter:past})"
  times_date: "({1..31:date}|{times_first:date})"
  times_after: "(en|dentro de|después de) [unos|unas] {length}"
  times_day: "([para] [el] {day} [{part}]|{part})"
  times_at: "(a|al|sobre) {clock} [{part}]"
  times_when: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"

lists:
  length:
    values:
      - {in: "<times_piece> [[<times_and>] <times_piece> [[<times_and>] <times_piece>]] [<times_rest>]", out: true}
      - {in: "{times_hour_alone:unit} y {times_and_share:count}", out: true}
  clock:
    values:
      - {in: "[la[s]] (<times_hour> [{0..59:minute}|<times_offset>|en punto] [h[oras]]|{times_digits:digits}) [{times_meridiem:part}]", out: said}
      - {in: "[la|el] {times_noon:hour}", out: named}
  part:
    values:
      - {in: "(de|por|en|a) la (mañana|madrugada)", out: morning}
      - {in: "del mediodía", out: midday}
      - {in: "(de|por|en|a) la tarde", out: afternoon}
      - {in: "(de|por|en|a) la noche", out: night}
  day:
    values:
      - {in: "hoy", out: 0}
      - {in: "{times_tonight:part}", out: 0}
      - {in: "mañana", out: 1}
      - {in: "pasado mañana", out: 2}
      - {in: "[este] {times_weekday:weekday}", out: weekday}
      - {in: "(próximo {times_weekday:weekday}|{times_weekday:weekday} (próximo|que viene))", out: next}
      - {in: "{times_weekday:weekday} de la (semana que viene|próxima semana)", out: next_week}
      - {in: "[{times_weekday:weekday}|día] <times_date> de {times_month:month} [de[l] {2000..2100:year}]", out: date}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_unit:
    values:
      - {in: "(segundo[s]|seg)", out: 1}
      - {in: "(minuto[s]|min)", out: 60}
      - {in: "hora[s]", out: 3600}
      - {in: "día[s]", out: 86400}
      - {in: "semana[s]", out: 604800}
  times_symbol:
    values:
      - {in: "s", out: 1}
      - {in: "m", out: 60}
      - {in: "h", out: 3600}
  times_hour_alone:
    values:
      - {in: "minuto", out: 60}
      - {in: "hora", out: 3600}
  times_few:
    values:
      - {in: "un[a]", out: 1}
      - {in: "un par de", out: 2}
  times_share:
    values:
      - {in: "medi(o|a)", out: 0.5}
      - {in: "[un|1] cuarto de", out: 0.25}
      - {in: "(tres|3) cuartos de", out: 0.75}
  times_and_share:
    values:
      - {in: "medi(o|a)", out: 0.5}
      - {in: "cuarto", out: 0.25}
  times_one:
    values:
      - {in: "una", out: 1}
  times_quarter:
    values:
      - {in: "y cuarto", out: 15}
      - {in: "y media", out: 30}
      - {in: "menos cuarto", out: -15}
  times_noon:
    values:
      - {in: "mediodía", out: 12}
      - {in: "medianoche", out: 24}
  times_meridiem:
    values:
      - {in: "(am|a m)", out: morning}
      - {in: "(pm|p m)", out: afternoon}
  times_tonight:
    values:
      - {in: "esta mañana", out: morning}
      - {in: "esta tarde", out: afternoon}
      - {in: "esta (noche|madrugada)", out: night}
  times_first:
    values:
      - {in: "(primero|uno)", out: 1}
  times_weekday:
    values:
      - {in: "lunes", out: 1}
      - {in: "martes", out: 2}
      - {in: "miércoles", out: 3}
      - {in: "jueves", out: 4}
      - {in: "viernes", out: 5}
      - {in: "sábado", out: 6}
      - {in: "domingo", out: 7}
  times_month:
    values:
      - {in: "enero", out: 1}
      - {in: "febrero", out: 2}
      - {in: "marzo", out: 3}
      - {in: "abril", out: 4}
      - {in: "mayo", out: 5}
      - {in: "junio", out: 6}
      - {in: "julio", out: 7}
      - {in: "agosto", out: 8}
      - {in: "se[p]tiembre", out: 9}
      - {in: "octubre", out: 10}
      - {in: "noviembre", out: 11}
      - {in: "diciembre", out: 12}
  times_count: {range: {from: 0, to: 1000000, fractions: any}}
  times_fraction: {range: {from: 0.01, to: 0.99, fractions: any}}
  times_before: {range: {from: 1, to: 59, multiplier: -1}}
  times_digits: {range: {from: 0, to: 2359, fractions: any}}
