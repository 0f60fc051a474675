# Lengths, times of day and days. The English file says what each slot means.

replies:
  unit: '{% if count == 1 %}{{ ("einem" if dative else "1") if unit == "day" else ("einer" if dative else "eine") }}{% else %}{{ count }}{% endif %} {{ {"day": "Tag", "hour": "Stunde", "minute": "Minute", "second": "Sekunde"}[unit] }}{{ "" if count == 1 else "n" if unit != "day" else "en" if dative else "e" }}'
  length: '{% for it in units %}{{ "" if loop.first else " und " if loop.last else ", " }}{{ say("times.unit", count=it.count, unit=it.unit, dative=dative) }}{% endfor %}'
  within: 'in {{ say("times.length", units=units, dative=true) }}'
  ago: 'vor {{ say("times.length", units=units, dative=true) }}'
  clock: '{{ hour }}{% if minute %}:{{ "0" if minute < 10 }}{{ minute }}{% endif %} Uhr'
  date: '{{ say("times.weekday", weekday=weekday) }}, {{ day }}. {{ say("times.month", month=month) }}'
  full_date: '{% include "times.date" %} {{ year }}'
  day_and_time: '{% if ahead in [-1, 0, 1] %}{{ ["gestern", "heute", "morgen"][ahead + 1] }}{% else %}am {% include "times.date" %},{% endif %} um {% include "times.clock" %}'
  weekday: '{{ ["Montag", "Dienstag", "Mittwoch", "Donnerstag", "Freitag", "Samstag", "Sonntag"][weekday - 1] }}'
  month: '{{ ["Januar", "Februar", "März", "April", "Mai", "Juni", "Juli", "August", "September", "Oktober", "November", "Dezember"][month - 1] }}'

# From this hour on, a time needs no part of the day.
as_written_from: 12

expansion_rules:
  times_and: "und"
  times_amount: "({times_count:count} [{times_fraction:count}]|{times_few:count}|{times_count:count}[ ][und][ ]{times_half:count}|[ein(e|er|en|em)] {times_share:count})"
  times_piece: "(<times_amount>[ ]{times_unit:unit}|{times_count:count}[ ]{times_symbol:symbol})"
  times_rest: "{5..59:count}"
  times_hour: "({0..24:hour}|{times_one:hour})"
  times_offset: "({1..59:past} [minuten] nach|{times_before:past} [minuten] vor|{times_quarter:past})"
  times_date: "({1..31:date}|{times_ordinal:date})"
  times_after: "(in|nach) [etwa|ungefähr] {length}"
  times_day: "([am|für] {day}[ ][{part}]|{part})"
  times_at: "(um|gegen) {clock} [{part}]"
  times_when: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"

lists:
  length:
    values:
      - {in: "<times_piece> [[<times_and>] <times_piece> [[<times_and>] <times_piece>]] [<times_rest>]", out: true}
  clock:
    values:
      - {in: "(<times_hour> [uhr [{1..59:past}]|{0..59:minute} [uhr]]|{times_digits:digits} [uhr]|(<times_offset> [{times_half_to:past}]|{times_half_to:past}) <times_hour> [uhr])", out: said}
      - {in: "[<times_offset>] {times_noon:hour}", out: named}
  part:
    values:
      - {in: "(morgens|[in der ]früh|am morgen|[am ]vormittag[s])", out: morning}
      - {in: "[am ]mittag[s]", out: midday}
      - {in: "[am ]nachmittag[s]", out: afternoon}
      - {in: "[am ]abend[s]", out: evening}
      - {in: "nacht", out: night}
      - {in: "(nachts|in der nacht)", out: dark}
  day:
    values:
      - {in: "heute [{times_this_morning:part}]", out: 0}
      - {in: "morgen", out: 1}
      - {in: "übermorgen", out: 2}
      - {in: "[diese(n|m)] {times_weekday:weekday}[[ ]{times_this_morning:part}]", out: weekday}
      - {in: "(nächste|kommende)(n|r) {times_weekday:weekday}", out: next}
      - {in: "({times_weekday:weekday} nächste[r] woche|nächste woche [am] {times_weekday:weekday})", out: next_week}
      - {in: "[{times_weekday:weekday} [de(n|m|r)]] <times_date> {times_month:month} [{2000..2100:year}]", out: date}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_unit:
    values:
      - {in: "(sekunde[n]|sek)", out: 1}
      - {in: "(minute[n]|min)", out: 60}
      - {in: "(stunde[n]|std)", out: 3600}
      - {in: "tag[e[n]]", out: 86400}
      - {in: "woche[n]", out: 604800}
  times_symbol:
    values:
      - {in: "s", out: 1}
      - {in: "m", out: 60}
      - {in: "h", out: 3600}
  times_few:
    values:
      - {in: "ein[e|er|en|em]", out: 1}
      - {in: "(anderthalb|eineinhalb)", out: 1.5}
      - {in: "zweieinhalb", out: 2.5}
      - {in: "dreieinhalb", out: 3.5}
      - {in: "viereinhalb", out: 4.5}
      - {in: "fünfeinhalb", out: 5.5}
      - {in: "sechseinhalb", out: 6.5}
      - {in: "siebeneinhalb", out: 7.5}
      - {in: "achteinhalb", out: 8.5}
      - {in: "neuneinhalb", out: 9.5}
      - {in: "zehneinhalb", out: 10.5}
  times_half:
    values:
      - {in: "ein[ ]halb", out: 0.5}
  times_share:
    values:
      - {in: "halbe[n]", out: 0.5}
      - {in: "viertel", out: 0.25}
      - {in: "(drei|3)[ ]viertel", out: 0.75}
  times_one:
    values:
      - {in: "ein[s]", out: 1}
  times_quarter:
    values:
      - {in: "viertel nach", out: 15}
      - {in: "(viertel vor|drei[ ]viertel)", out: -15}
  times_half_to:
    values:
      - {in: "halb", out: -30}
  times_noon:
    values:
      - {in: "mittag", out: 12}
      - {in: "mitternacht", out: 24}
  times_this_morning:
    values:
      - {in: "morgen", out: morning}
  times_weekday:
    values:
      - {in: "montag", out: 1}
      - {in: "dienstag", out: 2}
      - {in: "mittwoch", out: 3}
      - {in: "donnerstag", out: 4}
      - {in: "freitag", out: 5}
      - {in: "(samstag|sonnabend)", out: 6}
      - {in: "sonntag", out: 7}
  times_month:
    values:
      - {in: "(januar|jänner)", out: 1}
      - {in: "februar", out: 2}
      - {in: "märz", out: 3}
      - {in: "april", out: 4}
      - {in: "mai", out: 5}
      - {in: "juni", out: 6}
      - {in: "juli", out: 7}
      - {in: "august", out: 8}
      - {in: "september", out: 9}
      - {in: "oktober", out: 10}
      - {in: "november", out: 11}
      - {in: "dezember", out: 12}
  times_ordinal:
    values:
      - {in: "erste[n|r]", out: 1}
      - {in: "zweite[n|r]", out: 2}
      - {in: "dritte[n|r]", out: 3}
      - {in: "vierte[n|r]", out: 4}
      - {in: "fünfte[n|r]", out: 5}
      - {in: "sechste[n|r]", out: 6}
      - {in: "siebte[n|r]", out: 7}
      - {in: "achte[n|r]", out: 8}
      - {in: "neunte[n|r]", out: 9}
      - {in: "zehnte[n|r]", out: 10}
      - {in: "elfte[n|r]", out: 11}
      - {in: "zwölfte[n|r]", out: 12}
      - {in: "dreizehnte[n|r]", out: 13}
      - {in: "vierzehnte[n|r]", out: 14}
      - {in: "fünfzehnte[n|r]", out: 15}
      - {in: "sechzehnte[n|r]", out: 16}
      - {in: "siebzehnte[n|r]", out: 17}
      - {in: "achtzehnte[n|r]", out: 18}
      - {in: "neunzehnte[n|r]", out: 19}
      - {in: "zwanzigste[n|r]", out: 20}
      - {in: "einundzwanzigste[n|r]", out: 21}
      - {in: "zweiundzwanzigste[n|r]", out: 22}
      - {in: "dreiundzwanzigste[n|r]", out: 23}
      - {in: "vierundzwanzigste[n|r]", out: 24}
      - {in: "fünfundzwanzigste[n|r]", out: 25}
      - {in: "sechsundzwanzigste[n|r]", out: 26}
      - {in: "siebenundzwanzigste[n|r]", out: 27}
      - {in: "achtundzwanzigste[n|r]", out: 28}
      - {in: "neunundzwanzigste[n|r]", out: 29}
      - {in: "dreißigste[n|r]", out: 30}
      - {in: "einunddreißigste[n|r]", out: 31}
  times_count: {range: {from: 0, to: 1000000, fractions: any}}
  times_fraction: {range: {from: 0.01, to: 0.99, fractions: any}}
  times_before: {range: {from: 1, to: 59, multiplier: -1}}
  times_digits: {range: {from: 0, to: 2359, fractions: any}}
