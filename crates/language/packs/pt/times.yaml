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
  day: '{% if ahead in [-1, 0, 1] %}{{ ["ontem", "hoje", "amanhã"][ahead + 1] }}{% else %}{{ "no" if weekday > 5 else "na" }} {% include "times.date" %}{% endif %}'
  day_and_part: '{% include "times.day" %} {{ {"morning": "de manhã", "midday": "por volta do meio-dia", "afternoon": "à tarde", "evening": "à noite", "night": "à noite"}[part] }}'
  hours: '{{ day }} das {{ from }} às {{ to }}'
  days: 'de {{ from }} a {{ to }}'
  period: '{{ {"week": ["na semana passada", "esta semana", "na próxima semana"], "weekend": ["no fim de semana passado", "neste fim de semana", "no próximo fim de semana"], "month": ["no mês passado", "este mês", "no próximo mês"]}[unit][ahead + 1] }}'
  in_month: 'em {% include "times.month" %}'
  repeat: >-
    {% set units = {"minute": "minutos", "hour": "horas", "day": "dias", "week": "semanas", "month": "meses", "year": "anos"}[unit] %}
    {%- set is_feminine = unit in ["hour", "week"] %}
    {%- set every = ("todas as " if is_feminine else "todos os ") ~ units if interval == 1 else "a cada " ~ ("duas" if interval == 2 and is_feminine else interval) ~ " " ~ units %}
    {%- set o = "a" if weekdays and weekdays[0] < 6 else "o" %}
    {%- if nth or date == -1 %}{{ every }} n{{ o }} {{ ["primeir", "segund", "terceir", "quart"][nth - 1] if nth and nth > 0 else "últim" }}{{ o }} {{ names[0] if nth else "dia" }}{{ " de " ~ month if month }}
    {%- elif date %}{{ every }} no dia {{ date }}{{ " de " ~ month if month }}
    {%- elif not weekdays %}{{ every }}
    {%- elif interval > 1 %}{{ every }} n{{ o }} {{ names | listed }}
    {%- elif weekdays == [1, 2, 3, 4, 5] %}todos os dias úteis
    {%- else %}tod{{ o }} {{ names | listed }}{% endif %}
  repeat_until: '{{ rule }} até {{ last }}'
  which_time: "A que horas?"
  which_half: "De manhã ou à noite?"
  which_day: "Em que dia?"
  no_such_day: "Esse dia não existe."
  past: "Essa hora já passou."
  clash: "Esses horários não combinam. Diga um só dia e uma só hora."

words:
  articles: [um, uma]
  of_clocks: ["em ponto", "e meia", "h"]
  settable: ["alarme", "despertador", "lembrete", "compromisso", "evento", "reunião", "calendário", "agenda", "me"]
  joining: ["e", "que", "de", "para", "com", "a", "às", "em", "no", "na", "por"]
  measures: ["por cento", "graus", "euros", "reais", "pessoas", "vezes"]
  around_answers: ["digamos", "pode ser", "lá", "por volta das", "às", "para", "as", "talvez", "então"]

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
  times_once: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"
  times_when: "(<times_once>|{repeat} [<times_once>]|<times_once> {repeat}|{period} [<times_at>]|<times_at> {period})"
  times_many: "({1..1000:many}|{times_few:many})"
  times_every: "([a] cada|tod(o|a)|todos os|todas as)"
  times_interval: "({2..1000:interval}|{times_few:interval})"
  times_one_day: "({times_weekday:weekday}|{times_weekdays:weekday}|{times_days:days})"
  times_more_days: "[[e] [às|aos|toda|todo] <times_one_day> [[e] <times_one_day> [[e] <times_one_day> [[e] <times_one_day> [[e] <times_one_day>]]]]]"
  times_on_days: "<times_one_day> <times_more_days>"
  times_left_out: "[a[s]|ao[s]|o[s]|n(o|a)] ({times_weekday:except}|{times_weekdays:except})"
  times_except: "(exceto|menos) <times_left_out> [e <times_left_out>]"
  times_of_month: "([dia] <times_date>|{times_nth:nth} (dia|{times_weekday:weekday})|{times_end:nth})"
  times_months: "(<times_every> [<times_interval>] (mês|meses)|uma vez por mês|mensalmente)"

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
      - {in: "ontem", out: -1}
      - {in: "anteontem", out: -2}
      - {in: "{times_ago:sign} <times_many> dia[s]", out: days}
      - {in: "{times_ago:sign} <times_many> semana[s]", out: weeks}
      - {in: "(em|daqui a|dentro de|{times_ago:sign}) <times_many> (mês|meses)", out: months}
      - {in: "(em|daqui a|dentro de|{times_ago:sign}) <times_many> ano[s]", out: years}
      - {in: "{times_weekday:weekday} passad(o|a)", out: last}
      - {in: "({times_nth:nth} (dia|{times_weekday:weekday})|{times_end:nth}) (do mês|de {times_month:month})", out: nth}
      - {in: "{times_feast:feast} [de {2000..2100:year}]", out: date}
      - {in: "{times_weekday:weekday} dia <times_date>", out: date}
      - {in: "a partir da (semana {times_which:ahead}|{times_which:ahead} semana)", out: in_week}
  period:
    values:
      - {in: "([n]es(t|s)a semana|[na|a] (semana {times_which:ahead}|{times_which:ahead} semana)|[o|no] resto da semana)", out: week}
      - {in: "(([n]es(t|s)e|no|o) (fim|final) de semana|[no|o] ((fim|final) de semana {times_which:ahead}|{times_which:ahead} (fim|final) de semana))", out: weekend}
      - {in: "([n]es(t|s)e mês|[no|o] (mês {times_which:ahead}|{times_which:ahead} mês)|[o|no] resto do mês)", out: month}
      - {in: "([n]es(t|s)e ano|[no|o] (ano {times_which:ahead}|{times_which:ahead} ano))", out: year}
      - {in: "em {times_month:month} [de {2000..2100:year}]", out: named}
      - {in: "[n](os|as|a) (próxim(os|as|a)|{times_past:sign}) ({length}|{times_some:some})", out: coming}
      - {in: "[n]os próximos <times_many> meses", out: months}
      - {in: "[o|no] resto do dia", out: rest_of_day}
      - {in: "(d(e|o|a) {day} (a[o]|até [o|a]) {day}|entre [o|a] {day} e [o|a] {day}|até [o|a|ao] {day})", out: days}
      - {in: "(de|entre) ({1..31:first}|{times_first:first}) (a|e) {day}", out: days}
  repeat:
    values:
      - {in: "[a] cada {length}", out: minute}
      - {in: "de <times_interval> em ({2..1000}|duas) minutos", out: minute}
      - {in: "<times_every> minuto[s]", out: minute}
      - {in: "(<times_every> hora[s]|de hora em hora|de <times_interval> em ({2..1000}|duas) horas)", out: hour}
      - {in: "(diariamente|<times_every> (dia[s]|{times_time_of_day:part}[s])|{times_other:interval}|de <times_interval> em {2..1000} dias) [<times_except>]", out: day}
      - {in: "(semanalmente|uma vez por semana|<times_every> [<times_interval>] semana[s]|de <times_interval> em ({2..1000}|duas) semanas) [(n(o|a)[s]|à[s]|ao[s]) <times_on_days>]", out: week}
      - {in: "<times_every> <times_on_days> [<times_except>]", out: week}
      - {in: "((às|aos|nas|nos|em) ({times_weekdays:weekday}|{times_days:days})|{times_midweek:days}) <times_more_days> [<times_except>]", out: week}
      - {in: "(<times_months> [n(o|a) <times_of_month>]|[n(o|a)] <times_of_month> de <times_months>|<times_every> <times_of_month> do mês|todo dia <times_date>)", out: month}
      - {in: "(anualmente|uma vez por ano|<times_every> [<times_interval>] ano[s])", out: year}
      - {in: "<times_every> [dia] <times_date> de {times_month:month}", out: year}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_mention:
    values:
      - {in: "<times_after>", out: sure}
      - {in: "[n(o|a)|em|a partir d(e|o|a)] {day} [{part}]", out: sure}
      - {in: "[para] {period}", out: sure}
      - {in: "[para] {repeat}", out: sure}
      - {in: "(de|à|pela) {times_time_of_day:part}", out: sure}
      - {in: "(d(e|a|as|o) {clock} [{part}] (à[s]|ao|até [à[s]|ao]) {times_until}|entre [a[s]|o] {clock} [{part}] e [a[s]|o] {times_until})", out: spare}
      - {in: "(até [à[s]|ao|o]|antes d(a|as|o)) {times_until}", out: closed}
      - {in: "{times_onward} {clock} [{part}]", out: closed}
      - {in: "(às|ao|pela[s]|por volta d(a|as|o)|a partir d(a|as|o)|para as) {clock} [{part}]", out: spare}
      - {in: "à {clock} [{part}]", out: closed}
      - {in: "(para [a|o]|das) {clock} [{part}]", out: set}
      - {in: "{clock} [{part}]", out: alone}
      - {in: "(para [o|a]|de) {day} [{part}]", out: set}
      - {in: "{times_lasting}", out: spare}
      - {in: "{part}", out: beside}
      - {in: "{length}", out: alone}
  times_until:
    values:
      - {in: "{clock} [{part}]", out: true}
  times_onward:
    values:
      - {in: "(depois d(a|as|o)|após (a|as|o))", out: true}
  times_lasting:
    values:
      - {in: "(durante|por) {length}", out: true}
  times_time_of_day:
    values:
      - {in: "manhã", out: morning}
      - {in: "tarde", out: afternoon}
      - {in: "noite", out: night}
  times_weekdays:
    values:
      - {in: "segundas [feiras]", out: 1}
      - {in: "terças [feiras]", out: 2}
      - {in: "quartas [feiras]", out: 3}
      - {in: "quintas [feiras]", out: 4}
      - {in: "sextas [feiras]", out: 5}
      - {in: "sábados", out: 6}
      - {in: "domingos", out: 7}
  times_ago:
    values:
      - {in: "há", out: -1}
  times_past:
    values:
      - {in: "últim(os|as|a)", out: -1}
  times_which:
    values:
      - {in: "(próxim(o|a)|que vem)", out: 1}
      - {in: "passad(o|a)", out: -1}
  times_some:
    values:
      - {in: "dias", out: 259200}
      - {in: "hora", out: 3600}
      - {in: "horas", out: 10800}
      - {in: "semanas", out: 1814400}
  times_other:
    values:
      - {in: "dia sim dia não", out: 2}
  times_days:
    values:
      - {in: "dia[s] (útil|úteis|de semana)", out: weekdays}
      - {in: "(fim|fins|finais) de semana", out: weekends}
  times_midweek:
    values:
      - {in: "durante a semana", out: weekdays}
  times_nth:
    values:
      - {in: "primeir(o|a)", out: 1}
      - {in: "segund(o|a)", out: 2}
      - {in: "terceir(o|a)", out: 3}
      - {in: "quart(o|a)", out: 4}
      - {in: "últim(o|a)", out: -1}
  times_end:
    values:
      - {in: "(início|começo)", out: 1}
      - {in: "(fim|final)", out: -1}
  times_feast:
    values:
      - {in: "véspera de natal", out: 1224}
      - {in: "dia de natal", out: 1225}
      - {in: "(véspera de ano novo|passagem de ano)", out: 1231}
      - {in: "[dia de] ano novo", out: 101}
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
