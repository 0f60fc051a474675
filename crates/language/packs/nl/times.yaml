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
  day: '{% if ahead in [-1, 0, 1] %}{{ ["gisteren", "vandaag", "morgen"][ahead + 1] }}{% else %}op {% include "times.date" %}{% endif %}'
  day_and_part: '{% set name = {"morning": "ochtend", "afternoon": "middag", "evening": "avond", "night": "nacht"}[part] %}{% if part == "midday" %}{% include "times.day" %} rond de middag{% elif ahead in [-1, 0, 1] %}{{ ["gister", "van", "morgen"][ahead + 1] }}{{ name }}{% else %}{% include "times.day" %} in de {{ name }}{% endif %}'
  hours: '{{ day }} van {{ from }} tot {{ to }}'
  days: 'van {{ from }} tot en met {{ to }}'
  period: '{{ ["vorig weekend", "dit weekend", "volgend weekend"][ahead + 1] if unit == "weekend" else ["vorige ", "deze ", "volgende "][ahead + 1] ~ ("week" if unit == "week" else "maand") }}'
  in_month: 'in {% include "times.month" %}'
  repeat: >-
    {% set every = {"minute": "elke minuut", "hour": "elk uur", "day": "elke dag", "week": "elke week", "month": "elke maand", "year": "elk jaar"}[unit] if interval == 1 else "elke " ~ interval ~ " " ~ {"minute": "minuten", "hour": "uur", "day": "dagen", "week": "weken", "month": "maanden", "year": "jaar"}[unit] %}
    {%- if nth or date == -1 %}{{ every }} op de {{ ["eerste", "tweede", "derde", "vierde"][nth - 1] if nth and nth > 0 else "laatste" }} {{ names[0] if nth else "dag" }}{{ " van " ~ month if month }}
    {%- elif date and month %}{{ every }} op {{ date }} {{ month }}
    {%- elif date %}{{ every }} op de {{ date }}e
    {%- elif not weekdays %}{{ every }}
    {%- elif interval > 1 %}{{ every }} op {{ names | listed }}
    {%- elif weekdays == [1, 2, 3, 4, 5] %}elke werkdag
    {%- else %}elke {{ names | listed }}{% endif %}
  repeat_until: '{{ rule }} tot en met {{ last }}'
  which_time: "Hoe laat?"
  which_half: "'s Ochtends of 's avonds?"
  which_day: "Op welke dag?"
  no_such_day: "Die dag bestaat niet."
  past: "Dat tijdstip is al voorbij."
  clash: "Die tijden passen niet bij elkaar. Noem één dag en één tijd."

words:
  articles: [een]
  of_clocks: ["half", "kwart"]
  settable: ["wekker", "alarm", "herinnering", "afspraak", "me", "mij", "ons", "hem", "agenda"]
  joining: ["en", "aan", "eraan", "dat", "om", "met", "voor", "op", "in", "te", "alsjeblieft", "wakker", "zetten"]
  measures: ["procent", "graden", "euro", "personen", "mensen", "keer"]
  around_answers: ["doe maar", "zeg maar", "ongeveer", "om", "op", "voor", "misschien", "dan", "precies"]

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
  times_once: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"
  times_when: "(<times_once>|{repeat} [<times_once>]|<times_once> {repeat}|{period} [<times_at>]|<times_at> {period})"
  times_date: "({1..31:date}[ ][e|ste|de]|{times_ordinal:date})"
  times_many: "({1..1000:many}|{times_one:many})"
  times_to: "(tot [en met]|t m)"
  times_every: "(elk[e]|ieder[e])"
  times_interval: "{2..1000:interval}"
  times_one_day: "({times_weekday:weekday}[s|en]|{times_days:days}[s|en])"
  times_more_days: "[[en] [op|elke] <times_one_day> [[en] <times_one_day> [[en] <times_one_day> [[en] <times_one_day> [[en] <times_one_day>]]]]]"
  times_on_days: "(<times_one_day> <times_more_days>|{times_weekday:weekday} <times_to> {times_weekday:through})"
  times_except: "behalve [op] {times_weekday:except}[s] [en {times_weekday:except}[s]]"
  times_of_month: "(<times_date> [dag]|{times_nth:nth} (dag|{times_weekday:weekday})|{times_end:nth})"
  times_months: "(<times_every> maand|(<times_every>|om de) <times_interval> maanden|maandelijks)"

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
      - {in: "gister[en]", out: -1}
      - {in: "eergisteren", out: -2}
      - {in: "<times_many> dag[en] {times_ago:sign}", out: days}
      - {in: "(<times_many> (week|weken) {times_ago:sign}|({times_today:from}|{times_weekday:weekday}) over <times_many> (week|weken))", out: weeks}
      - {in: "(over <times_many> maand[en]|<times_many> maand[en] {times_ago:sign})", out: months}
      - {in: "(over <times_many> jaar|<times_many> jaar {times_ago:sign})", out: years}
      - {in: "(afgelopen|vorige) {times_weekday:weekday}", out: last}
      - {in: "[de|het] ({times_nth:nth} (dag|{times_weekday:weekday}) (van|in)|{times_end:nth} [van]) (de maand|{times_month:month})", out: nth}
      - {in: "{times_feast:feast} [{2000..2100:year}]", out: date}
      - {in: "({times_weekday:weekday} de <times_date>|[de] <times_date> [van] {times_month:month})", out: date}
      - {in: "vanaf {times_which:ahead} week", out: in_week}
  period:
    values:
      - {in: "({times_which:ahead} week|de rest van de week)", out: week}
      - {in: "({times_which:ahead} weekend|[in] het weekend|{times_coming:ahead} weekend)", out: weekend}
      - {in: "({times_which:ahead} maand|de rest van de maand)", out: month}
      - {in: "{times_which:ahead} jaar", out: year}
      - {in: "in {times_month:month} [{2000..2100:year}]", out: named}
      - {in: "[in] [de|het] (komende|volgende|{times_past:sign}) ({length}|{times_some:some})", out: coming}
      - {in: "[in] [de] (komende|volgende) <times_many> maanden", out: months}
      - {in: "(de rest van de dag|later vandaag)", out: rest_of_day}
      - {in: "([van] {day} <times_to> {day}|tussen {day} en {day}|<times_to> {day})", out: days}
      - {in: "(van|tussen) {1..31:first} (<times_to>|en) {day}", out: days}
  repeat:
    values:
      - {in: "(<times_every>|om de|om het) {length}", out: minute}
      - {in: "<times_every> minuut", out: minute}
      - {in: "(<times_every>|om het) uur", out: hour}
      - {in: "(dagelijks|<times_every> (dag|{times_time_of_day:part})|{times_other:interval} dag) [<times_except>]", out: day}
      - {in: "(wekelijks|<times_every> week|{times_other:interval} week|(<times_every>|om de) <times_interval> weken) [[op] <times_on_days>]", out: week}
      - {in: "(<times_every>|altijd op) <times_on_days>[ ][{times_time_of_day:part}] [<times_except>]", out: week}
      - {in: "[op|in de] ({times_weekday:weekday}(s|en)|{times_days:days}(s|en)|{times_midweek:days}) <times_more_days> [<times_except>]", out: week}
      - {in: "(<times_months> [op de <times_of_month>]|[op] [de] <times_of_month> van <times_months>|<times_every> <times_of_month> van de maand)", out: month}
      - {in: "(jaarlijks|<times_every> [<times_interval>] jaar)", out: year}
      - {in: "<times_every> <times_date> {times_month:month}", out: year}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_mention:
    values:
      - {in: "<times_after>", out: sure}
      - {in: "[op|vanaf|aan] {day}[ ][{part}]", out: sure}
      - {in: "[voor] {period}", out: sure}
      - {in: "[voor] {repeat}", out: sure}
      - {in: "(in de {times_time_of_day:part}|{times_by_day:part})", out: sure}
      - {in: "(van {clock} [{part}] tot {times_until}|tussen {clock} [{part}] en {times_until})", out: spare}
      - {in: "tot {times_until}", out: closed}
      - {in: "{times_onward} {clock} [{part}]", out: closed}
      - {in: "(om|rond|vanaf) {clock} [{part}]", out: spare}
      - {in: "(voor|op) {clock} [{part}]", out: set}
      - {in: "{clock} [{part}]", out: alone}
      - {in: "[om] {clock} [{part}] tot {times_until}", out: alone}
      - {in: "voor {day}[ ][{part}]", out: set}
      - {in: "op de {times_date_alone:day}", out: closed}
      - {in: "{times_lasting}", out: spare}
      - {in: "{part}", out: beside}
      - {in: "{length}", out: alone}
  times_until:
    values:
      - {in: "{clock} [{part}]", out: true}
  times_onward:
    values:
      - {in: "na", out: true}
  times_lasting:
    values:
      - {in: "((voor|gedurende) {length}|{length} lang)", out: true}
  times_date_alone:
    values:
      - {in: "<times_date>", out: date}
  times_time_of_day:
    values:
      - {in: "(ochtend|morgen)", out: morning}
      - {in: "middag", out: afternoon}
      - {in: "avond", out: evening}
      - {in: "nacht", out: night}
  times_by_day:
    values:
      - {in: "'s (ochtends|morgens)", out: morning}
      - {in: "'s middags", out: afternoon}
      - {in: "'s avonds", out: evening}
      - {in: "'s nachts", out: dark}
  times_today:
    values:
      - {in: "vandaag", out: 0}
      - {in: "morgen", out: 1}
  times_ago:
    values:
      - {in: "geleden", out: -1}
  times_past:
    values:
      - {in: "(afgelopen|laatste)", out: -1}
  times_which:
    values:
      - {in: "(deze|dit)", out: 0}
      - {in: "(volgend[e]|komende)", out: 1}
      - {in: "(vorig[e]|afgelopen)", out: -1}
  times_coming:
    values:
      - {in: "(komend|aanstaand[e])", out: 0}
  times_some:
    values:
      - {in: "[paar] dagen", out: 259200}
      - {in: "uur", out: 3600}
      - {in: "(uren|paar uur)", out: 10800}
      - {in: "weken", out: 1814400}
  times_other:
    values:
      - {in: "om de [andere]", out: 2}
  times_days:
    values:
      - {in: "(werkdag|weekdag|doordeweekse dag)", out: weekdays}
      - {in: "weekend", out: weekends}
  times_midweek:
    values:
      - {in: "(doordeweeks|door de week)", out: weekdays}
  times_nth:
    values:
      - {in: "eerste", out: 1}
      - {in: "tweede", out: 2}
      - {in: "derde", out: 3}
      - {in: "vierde", out: 4}
      - {in: "laatste", out: -1}
  times_end:
    values:
      - {in: "begin", out: 1}
      - {in: "(eind[e]|laatste)", out: -1}
  times_feast:
    values:
      - {in: "kerstavond", out: 1224}
      - {in: "eerste kerstdag", out: 1225}
      - {in: "tweede kerstdag", out: 1226}
      - {in: "oudejaars(avond|dag)", out: 1231}
      - {in: "nieuwjaarsdag", out: 101}
      - {in: "valentijnsdag", out: 214}
  times_ordinal:
    values:
      - {in: "eerste", out: 1}
      - {in: "tweede", out: 2}
      - {in: "derde", out: 3}
      - {in: "vierde", out: 4}
      - {in: "vijfde", out: 5}
      - {in: "zesde", out: 6}
      - {in: "zevende", out: 7}
      - {in: "achtste", out: 8}
      - {in: "negende", out: 9}
      - {in: "tiende", out: 10}
      - {in: "elfde", out: 11}
      - {in: "twaalfde", out: 12}
      - {in: "dertiende", out: 13}
      - {in: "veertiende", out: 14}
      - {in: "vijftiende", out: 15}
      - {in: "zestiende", out: 16}
      - {in: "zeventiende", out: 17}
      - {in: "achttiende", out: 18}
      - {in: "negentiende", out: 19}
      - {in: "twintigste", out: 20}
      - {in: "eenentwintigste", out: 21}
      - {in: "tweeëntwintigste", out: 22}
      - {in: "drieëntwintigste", out: 23}
      - {in: "vierentwintigste", out: 24}
      - {in: "vijfentwintigste", out: 25}
      - {in: "zesentwintigste", out: 26}
      - {in: "zevenentwintigste", out: 27}
      - {in: "achtentwintigste", out: 28}
      - {in: "negenentwintigste", out: 29}
      - {in: "dertigste", out: 30}
      - {in: "eenendertigste", out: 31}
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
