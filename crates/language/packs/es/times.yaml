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
  day: '{% if ahead in [-1, 0, 1] %}{{ ["ayer", "hoy", "mañana"][ahead + 1] }}{% else %}el {% include "times.date" %}{% endif %}'
  day_and_part: '{% set name = {"morning": "mañana", "afternoon": "tarde", "evening": "noche", "night": "noche"}[part] %}{% if part == "midday" %}{% include "times.day" %} a mediodía{% elif ahead == 0 %}esta {{ name }}{% else %}{% include "times.day" %} por la {{ name }}{% endif %}'
  hours: '{{ day }} de {{ from }} a {{ to }}'
  days: 'del {{ from }} al {{ to }}'
  period: '{{ {"week": ["la semana pasada", "esta semana", "la semana que viene"], "weekend": ["el fin de semana pasado", "este fin de semana", "el fin de semana que viene"], "month": ["el mes pasado", "este mes", "el mes que viene"]}[unit][ahead + 1] }}'
  in_month: 'en {% include "times.month" %}'
  repeat: >-
    {% set every = "cada " ~ ({"minute": "minuto", "hour": "hora", "day": "día", "week": "semana", "month": "mes", "year": "año"}[unit] if interval == 1 else interval ~ " " ~ {"minute": "minutos", "hour": "horas", "day": "días", "week": "semanas", "month": "meses", "year": "años"}[unit]) %}
    {%- if nth or date == -1 %}{{ every }} el {{ ["primer", "segundo", "tercer", "cuarto"][nth - 1] if nth and nth > 0 else "último" }} {{ names[0] if nth else "día" }}{{ " de " ~ month if month }}
    {%- elif date and month %}{{ every }} el {{ date }} de {{ month }}
    {%- elif date %}{{ every }} el día {{ date }}
    {%- elif not weekdays %}{{ every }}
    {%- elif interval > 1 %}{{ every }} el {{ names | listed }}
    {%- elif weekdays == [1, 2, 3, 4, 5] %}todos los días laborables
    {%- else %}cada {{ names | listed }}{% endif %}
  repeat_until: '{{ rule }} hasta el {{ last }}'
  which_time: "¿A qué hora?"
  which_half: "¿De la mañana o de la tarde?"
  which_day: "¿Qué día?"
  no_such_day: "Ese día no existe."
  past: "Esa hora ya ha pasado."
  clash: "Esos datos no encajan. Dime un solo día y una sola hora."

words:
  articles: [un, una]
  of_clocks: ["en punto", "y media", "y cuarto", "menos cuarto"]
  settable: ["alarma", "despertador", "recordatorio", "cita", "evento", "reunión", "calendario", "agenda"]
  joining: ["y", "que", "de", "para", "con", "a", "en", "por"]
  measures: ["por ciento", "grados", "euros", "dólares", "personas", "veces"]
  around_answers: ["digamos", "mejor", "sobre", "a", "el", "para", "quizá", "pues", "a eso de"]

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
  times_once: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"
  times_when: "(<times_once>|{repeat} [<times_once>]|<times_once> {repeat}|{period} [<times_at>]|<times_at> {period})"
  times_many: "({1..1000:many}|{times_few:many})"
  times_every: "(cada|todos los|todas las)"
  times_interval: "{2..1000:interval}"
  times_one_day: "({times_weekday:weekday}[s]|{times_days:days})"
  times_more_days: "[[y] [el|los|cada] <times_one_day> [[y] [los] <times_one_day> [[y] [los] <times_one_day> [[y] <times_one_day> [[y] <times_one_day>]]]]]"
  times_on_days: "<times_one_day> <times_more_days>"
  times_except: "(excepto|menos|salvo) [el|los] {times_weekday:except}[s] [y [el|los] {times_weekday:except}[s]]"
  times_of_month: "([día[s]] <times_date>|{times_nth:nth} (día|{times_weekday:weekday}[s])|{times_end:nth})"
  times_months: "(<times_every> [<times_interval>] mes[es]|una vez al mes|mensualmente)"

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
      - {in: "(ayer|{times_last_night:part})", out: -1}
      - {in: "(anteayer|antes de ayer|antier)", out: -2}
      - {in: "{times_ago:sign} <times_many> día[s]", out: days}
      - {in: "{times_ago:sign} <times_many> semana[s]", out: weeks}
      - {in: "(en|dentro de|{times_ago:sign}) <times_many> mes[es]", out: months}
      - {in: "(en|dentro de|{times_ago:sign}) <times_many> año[s]", out: years}
      - {in: "({times_weekday:weekday} pasado|pasado {times_weekday:weekday})", out: last}
      - {in: "({times_nth:nth} (día|{times_weekday:weekday})|{times_end:nth}) de[l] (mes|{times_month:month})", out: nth}
      - {in: "{times_feast:feast} [[de] {2000..2100:year}]", out: date}
      - {in: "({times_weekday:weekday}|día) <times_date>", out: date}
      - {in: "a partir de la (semana {times_which:ahead}|{times_which:ahead} semana)", out: in_week}
  period:
    values:
      - {in: "(esta semana|[la] (semana {times_which:ahead}|{times_which:ahead} semana)|[el] resto de la semana)", out: week}
      - {in: "((este|el) (fin de semana|finde)|[el] (fin de semana {times_which:ahead}|{times_which:ahead} fin de semana))", out: weekend}
      - {in: "(este mes|[el] (mes {times_which:ahead}|{times_which:ahead} mes)|[el] resto del mes)", out: month}
      - {in: "(este año|[el] (año {times_which:ahead}|{times_which:ahead} año))", out: year}
      - {in: "en {times_month:month} [de[l] {2000..2100:year}]", out: named}
      - {in: "[en|durante] (los|las|la) (próxim(os|as|a)|siguientes|{times_past:sign}) ({length}|{times_some:some})", out: coming}
      - {in: "[en] los próximos <times_many> meses", out: months}
      - {in: "([el] resto del día|lo que queda de[l] día)", out: rest_of_day}
      - {in: "((de[l]|desde [el]) {day} (a[l]|hasta [el]) {day}|entre [el] {day} y [el] {day}|hasta [el] {day})", out: days}
      - {in: "(del|entre el) ({1..31:first}|{times_first:first}) (al|y el) {day}", out: days}
  repeat:
    values:
      - {in: "cada {length}", out: minute}
      - {in: "cada minuto", out: minute}
      - {in: "<times_every> hora[s]", out: hour}
      - {in: "(a diario|diariamente|<times_every> (día[s]|{times_time_of_day:part}[s])|{times_other:interval}) [<times_except>]", out: day}
      - {in: "(semanalmente|una vez (a la|por) semana|<times_every> [<times_interval>] semana[s]) [(el|los) <times_on_days>]", out: week}
      - {in: "(cada [<times_interval>]|[todos] los) <times_on_days> [<times_except>]", out: week}
      - {in: "{times_midweek:days} [<times_except>]", out: week}
      - {in: "(<times_months> [(el|a) <times_of_month>]|[el|a] <times_of_month> de <times_months>|<times_every> <times_of_month> de[l] mes)", out: month}
      - {in: "(anualmente|una vez al año|<times_every> [<times_interval>] año[s])", out: year}
      - {in: "<times_every> <times_date> de {times_month:month}", out: year}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_mention:
    values:
      - {in: "<times_after>", out: sure}
      - {in: "[el|en|a|a partir de[l]|desde [el]] {day} [{part}]", out: sure}
      - {in: "[para] {period}", out: sure}
      - {in: "[para] {repeat}", out: sure}
      - {in: "(por|en) la[s] {times_time_of_day:part}[s]", out: sure}
      - {in: "((de|desde) {clock} [{part}] (a|hasta) {times_until}|entre {clock} [{part}] y {times_until})", out: spare}
      - {in: "(hasta|antes de[l]) {times_until}", out: closed}
      - {in: "{times_onward} {clock} [{part}]", out: closed}
      - {in: "(a|al|sobre|a eso de|a partir de) {clock} [{part}]", out: spare}
      - {in: "(para|de) {clock} [{part}]", out: set}
      - {in: "{clock} [{part}]", out: alone}
      - {in: "(para|de[l]) [el] {day} [{part}]", out: set}
      - {in: "el {times_date_alone:day}", out: closed}
      - {in: "{times_lasting}", out: spare}
      - {in: "{part}", out: beside}
      - {in: "{length}", out: alone}
      - {in: "{times_meridiem:part}", out: alone}
  times_until:
    values:
      - {in: "{clock} [{part}]", out: true}
  times_onward:
    values:
      - {in: "después de[l]", out: true}
  times_lasting:
    values:
      - {in: "(durante|por) {length}", out: true}
  times_date_alone:
    values:
      - {in: "<times_date>", out: date}
  times_time_of_day:
    values:
      - {in: "mañana", out: morning}
      - {in: "tarde", out: afternoon}
      - {in: "noche", out: night}
  times_last_night:
    values:
      - {in: "anoche", out: night}
  times_ago:
    values:
      - {in: "hace", out: -1}
  times_past:
    values:
      - {in: "últim(os|as|a)", out: -1}
  times_which:
    values:
      - {in: "(próxim(o|a)|que viene|siguiente)", out: 1}
      - {in: "pasad(o|a)", out: -1}
  times_some:
    values:
      - {in: "días", out: 259200}
      - {in: "hora", out: 3600}
      - {in: "horas", out: 10800}
      - {in: "semanas", out: 1814400}
  times_other:
    values:
      - {in: "(un día sí y (otro|uno) no|día por medio)", out: 2}
  times_days:
    values:
      - {in: "día[s] (laborable[s]|de diario|de entre semana|hábil[es])", out: weekdays}
      - {in: "fin[es] de semana", out: weekends}
  times_midweek:
    values:
      - {in: "entre semana", out: weekdays}
  times_nth:
    values:
      - {in: "primer[o|os]", out: 1}
      - {in: "segundo[s]", out: 2}
      - {in: "tercer[o|os]", out: 3}
      - {in: "cuarto[s]", out: 4}
      - {in: "último[s]", out: -1}
  times_end:
    values:
      - {in: "(principio[s]|primeros)", out: 1}
      - {in: "fin[al|ales]", out: -1}
  times_feast:
    values:
      - {in: "nochebuena", out: 1224}
      - {in: "día de navidad", out: 1225}
      - {in: "nochevieja", out: 1231}
      - {in: "[día de] año nuevo", out: 101}
      - {in: "día de reyes", out: 106}
      - {in: "[día de] san valentín", out: 214}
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
