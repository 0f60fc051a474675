# Lengths, times of day and days. The English file says what each slot means.

replies:
  unit: '{% if count == 1 %}{{ {"day": "un jour", "hour": "une heure", "minute": "une minute", "second": "une seconde"}[unit] }}{% else %}{{ count }} {{ {"day": "jours", "hour": "heures", "minute": "minutes", "second": "secondes"}[unit] }}{% endif %}'
  length: '{% for it in units %}{{ "" if loop.first else " et " if loop.last else ", " }}{{ say("times.unit", count=it.count, unit=it.unit) }}{% endfor %}'
  within: 'dans {{ say("times.length", units=units) }}'
  ago: 'il y a {{ say("times.length", units=units) }}'
  clock: '{% if hour == 0 %}minuit{% elif hour == 1 %}une heure{% else %}{{ hour }} heures{% endif %}{% if minute %} {{ minute }}{% endif %}'
  date: '{{ say("times.weekday", weekday=weekday) }} {{ "1er" if day == 1 else day }} {{ say("times.month", month=month) }}'
  full_date: '{% include "times.date" %} {{ year }}'
  day_and_time: '{% if ahead in [-1, 0, 1] %}{{ ["hier", "aujourd’hui", "demain"][ahead + 1] }}{% else %}le {% include "times.date" %}{% endif %} à {% include "times.clock" %}'
  weekday: '{{ ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"][weekday - 1] }}'
  month: '{{ ["janvier", "février", "mars", "avril", "mai", "juin", "juillet", "août", "septembre", "octobre", "novembre", "décembre"][month - 1] }}'

# From this hour on, a time needs no part of the day.
as_written_from: 7

expansion_rules:
  times_and: "et"
  times_amount: "({times_count:count} [{times_fraction:count}]|{times_few:count}|{times_share:count})"
  times_piece: "(<times_amount> {times_unit:unit}|{times_count:count}[ ]{times_symbol:symbol})"
  times_rest: "(et {times_and_share:count}|{5..59:count})"
  times_hour: "({0..24:hour}|{times_few:hour})"
  times_offset: "({0..59:past} [minute[s]]|moins {times_before:past}|{times_quarter:past})"
  times_date: "({1..31:date}|{times_first:date})"
  times_after: "(dans|d'ici|après) [environ] {length}"
  times_day: "([pour] [le] {day} [{part}]|{part})"
  times_at: "(à|vers) {clock} [{part}]"
  times_when: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"

lists:
  length:
    values:
      - {in: "<times_piece> [[<times_and>] <times_piece> [[<times_and>] <times_piece>]] [<times_rest>]", out: true}
  clock:
    values:
      - {in: "(<times_hour>[ ](heure[s]|h)[ ][<times_offset>]|{0..23:hour} {0..59:minute})", out: said}
      - {in: "{times_noon:hour} [<times_offset>]", out: named}
  part:
    values:
      - {in: "([le|du|au] matin|dans la matinée)", out: morning}
      - {in: "[[de|dans] l']après-midi", out: afternoon}
      - {in: "([le|du|au] soir|dans la soirée)", out: evening}
      - {in: "(de|dans) la nuit", out: night}
  day:
    values:
      - {in: "aujourd'hui", out: 0}
      - {in: "{times_tonight:part}", out: 0}
      - {in: "demain", out: 1}
      - {in: "après-demain", out: 2}
      - {in: "[ce] {times_weekday:weekday}", out: weekday}
      - {in: "{times_weekday:weekday} prochain", out: next}
      - {in: "{times_weekday:weekday} de la semaine prochaine", out: next_week}
      - {in: "[{times_weekday:weekday}] <times_date> {times_month:month} [{2000..2100:year}]", out: date}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_unit:
    values:
      - {in: "(seconde[s]|sec)", out: 1}
      - {in: "(minute[s]|min|mn)", out: 60}
      - {in: "heure[s]", out: 3600}
      - {in: "(jour[s]|journée[s])", out: 86400}
      - {in: "semaine[s]", out: 604800}
  times_symbol:
    values:
      - {in: "s", out: 1}
      - {in: "m", out: 60}
      - {in: "h", out: 3600}
  times_few:
    values:
      - {in: "un[e]", out: 1}
  times_share:
    values:
      - {in: "[un[e]|1] demi[e]", out: 0.5}
      - {in: "[un|1] quart d", out: 0.25}
      - {in: "(trois|3) quart[s] d", out: 0.75}
  times_and_share:
    values:
      - {in: "demi[e]", out: 0.5}
      - {in: "[un] quart", out: 0.25}
  times_quarter:
    values:
      - {in: "et quart", out: 15}
      - {in: "et demi[e]", out: 30}
      - {in: "moins [le] quart", out: -15}
  times_noon:
    values:
      - {in: "midi", out: 12}
      - {in: "minuit", out: 24}
  times_tonight:
    values:
      - {in: "ce matin", out: morning}
      - {in: "cet[te] après-midi", out: afternoon}
      - {in: "ce soir", out: evening}
      - {in: "cette nuit", out: night}
  times_first:
    values:
      - {in: "(premier|1er)", out: 1}
  times_weekday:
    values:
      - {in: "lundi", out: 1}
      - {in: "mardi", out: 2}
      - {in: "mercredi", out: 3}
      - {in: "jeudi", out: 4}
      - {in: "vendredi", out: 5}
      - {in: "samedi", out: 6}
      - {in: "dimanche", out: 7}
  times_month:
    values:
      - {in: "janvier", out: 1}
      - {in: "février", out: 2}
      - {in: "mars", out: 3}
      - {in: "avril", out: 4}
      - {in: "mai", out: 5}
      - {in: "juin", out: 6}
      - {in: "juillet", out: 7}
      - {in: "août", out: 8}
      - {in: "septembre", out: 9}
      - {in: "octobre", out: 10}
      - {in: "novembre", out: 11}
      - {in: "décembre", out: 12}
  times_count: {range: {from: 0, to: 1000000, fractions: any}}
  times_fraction: {range: {from: 0.01, to: 0.99, fractions: any}}
  times_before: {range: {from: 1, to: 59, multiplier: -1}}
  times_digits: {range: {from: 0, to: 2359, fractions: any}}
