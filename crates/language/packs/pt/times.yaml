# Lengths, times of day and days. The English file says what each slot means.

replies:
  unit: '{% set feminine = unit == "hour" %}{{ ("uma" if feminine else "um") if count == 1 else "duas" if count == 2 and feminine else count }} {{ {"day": "dia", "hour": "hora", "minute": "minuto", "second": "segundo"}[unit] }}{{ "s" if count != 1 }}'
  length: '{% for it in units %}{{ "" if loop.first else " e " if loop.last else ", " }}{{ say("times.unit", count=it.count, unit=it.unit) }}{% endfor %}'
  within: 'daqui a {{ say("times.length", units=units) }}'
  ago: 'há {{ say("times.length", units=units) }}'
  clock: '{{ hour }}:{{ "0" if minute < 10 }}{{ minute }}'
  date: '{{ say("times.weekday", weekday=weekday) }}, {{ day }} de {{ say("times.month", month=month) }}'
  full_date: '{% include "times.date" %} de {{ year }}'
  day_and_time: '{% if ahead in [-1, 0, 1] %}{{ ["ontem", "hoje", "amanhã"][ahead + 1] }}{% else %}{{ "no" if weekday > 5 else "na" }} {% include "times.date" %},{% endif %} {{ "à" if hour < 2 else "às" }} {% include "times.clock" %}'
  weekday: '{{ ["segunda-feira", "terça-feira", "quarta-feira", "quinta-feira", "sexta-feira", "sábado", "domingo"][weekday - 1] }}'
  month: '{{ ["janeiro", "fevereiro", "março", "abril", "maio", "junho", "julho", "agosto", "setembro", "outubro", "novembro", "dezembro"][month - 1] }}'

# From this hour on, a time needs no part of the day.
as_written_from: 12

expansion_rules:
  times_and: "e"
  times_amount: "({times_count:count} [{times_fraction:count}]|{times_few:count})"
  times_piece: "(<times_amount> {times_unit:unit}|{times_share:count} {times_hour_alone:unit}|{times_count:count}[ ]{times_symbol:symbol})"
  times_rest: "(e {times_half:count}|{5..59:count})"
  times_hour: "({0..24:hour}|{times_few:hour})"
  times_offset: "(e {1..59:past} [minutos]|menos {times_before:past}|{times_quarter:past})"
  times_date: "({1..31:date}|{times_first:date})"
  times_after: "(em|daqui [a]|dentro de|depois de) [uns|umas] {length}"
  times_day: "([para] [n(o|a)|o|a|em] {day} [{part}]|{part})"
  times_at: "(à[s]|ao|pela[s]) {clock} [{part}]"
  times_when: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"

lists:
  length:
    values:
      - {in: "<times_piece> [[<times_and>] <times_piece> [[<times_and>] <times_piece>]] [<times_rest>]", out: true}
      - {in: "{times_hour_alone:unit} e {times_half:count}", out: true}
  clock:
    values:
      - {in: "(<times_hour>[ ][h|hora[s]][ ][{0..59:minute}|<times_offset>|em ponto]|{times_digits:digits}|{times_before:past} para a[s] <times_hour>)", out: said}
      - {in: "{times_noon:hour} [<times_offset>]", out: named}
  part:
    values:
      - {in: "((da|de|pela) (manhã|madrugada)|cedo)", out: morning}
      - {in: "(da|de|à|pela) tarde", out: afternoon}
      - {in: "(da|de|à|pela) noite", out: night}
  day:
    values:
      - {in: "hoje", out: 0}
      - {in: "{times_tonight:part}", out: 0}
      - {in: "amanhã", out: 1}
      - {in: "depois de amanhã", out: 2}
      - {in: "[[n]est(e|a)] {times_weekday:weekday}", out: weekday}
      - {in: "(próxim(o|a) {times_weekday:weekday}|{times_weekday:weekday} que vem)", out: next}
      - {in: "{times_weekday:weekday} da (semana que vem|próxima semana)", out: next_week}
      - {in: "[{times_weekday:weekday}] [dia] <times_date> de {times_month:month} [de {2000..2100:year}]", out: date}
      - {in: "dia <times_date>", out: date}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_unit:
    values:
      - {in: "(segundo[s]|seg)", out: 1}
      - {in: "(minuto[s]|min)", out: 60}
      - {in: "hora[s]", out: 3600}
      - {in: "dia[s]", out: 86400}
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
      - {in: "um[a]", out: 1}
      - {in: "(dois|duas)", out: 2}
  times_share:
    values:
      - {in: "mei(o|a)", out: 0.5}
      - {in: "[um|1] quarto de", out: 0.25}
      - {in: "(três|3) quartos de", out: 0.75}
  times_half:
    values:
      - {in: "mei(o|a)", out: 0.5}
  times_quarter:
    values:
      - {in: "e um quarto", out: 15}
      - {in: "e mei(a|o)", out: 30}
      - {in: "menos um quarto", out: -15}
  times_noon:
    values:
      - {in: "meio-dia", out: 12}
      - {in: "meia-noite", out: 24}
  times_tonight:
    values:
      - {in: "[n]esta manhã", out: morning}
      - {in: "[n]esta tarde", out: afternoon}
      - {in: "[n]es(t|s)a noite", out: night}
  times_first:
    values:
      - {in: "primeiro", out: 1}
  times_weekday:
    values:
      - {in: "segunda [feira]", out: 1}
      - {in: "terça [feira]", out: 2}
      - {in: "quarta [feira]", out: 3}
      - {in: "quinta [feira]", out: 4}
      - {in: "sexta [feira]", out: 5}
      - {in: "sábado", out: 6}
      - {in: "domingo", out: 7}
  times_month:
    values:
      - {in: "janeiro", out: 1}
      - {in: "fevereiro", out: 2}
      - {in: "março", out: 3}
      - {in: "abril", out: 4}
      - {in: "maio", out: 5}
      - {in: "junho", out: 6}
      - {in: "julho", out: 7}
      - {in: "agosto", out: 8}
      - {in: "setembro", out: 9}
      - {in: "outubro", out: 10}
      - {in: "novembro", out: 11}
      - {in: "dezembro", out: 12}
  times_count: {range: {from: 0, to: 1000000, fractions: any}}
  times_fraction: {range: {from: 0.01, to: 0.99, fractions: any}}
  times_before: {range: {from: 1, to: 59, multiplier: -1}}
  times_digits: {range: {from: 0, to: 2359, fractions: any}}
