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
  day: '{% if ahead in [-1, 0, 1] %}{{ ["gestern", "heute", "morgen"][ahead + 1] }}{% else %}am {% include "times.date" %}{% endif %}'
  day_and_part: '{% include "times.day" %}{% if ahead in [-1, 0, 1] %} {{ {"morning": "Vormittag", "midday": "Mittag", "afternoon": "Nachmittag", "evening": "Abend", "night": "Nacht"}[part] }}{% else %} {{ {"morning": "vormittags", "midday": "mittags", "afternoon": "nachmittags", "evening": "abends", "night": "nachts"}[part] }}{% endif %}'
  hours: '{{ day }} von {{ from }} bis {{ to }}'
  days: 'von {{ from }} bis {{ to }}'
  period: '{{ ["letzte", "diese", "nächste"][ahead + 1] }}{{ {"week": " Woche", "weekend": "s Wochenende", "month": "n Monat"}[unit] }}'
  in_month: 'im {% include "times.month" %}'
  repeat: >-
    {% set every = {"minute": "jede Minute", "hour": "jede Stunde", "day": "jeden Tag", "week": "jede Woche", "month": "jeden Monat", "year": "jedes Jahr"}[unit] if interval == 1 else "alle " ~ interval ~ " " ~ {"minute": "Minuten", "hour": "Stunden", "day": "Tage", "week": "Wochen", "month": "Monate", "year": "Jahre"}[unit] %}
    {%- if nth or date == -1 %}{{ every }} am {{ ["ersten", "zweiten", "dritten", "vierten"][nth - 1] if nth and nth > 0 else "letzten" }} {{ names[0] if nth else "Tag" }}{{ " im " ~ month if month }}
    {%- elif date and month %}{{ every }} am {{ date }}. {{ month }}
    {%- elif date %}{{ every }} am {{ date }}. Tag
    {%- elif not weekdays %}{{ every }}
    {%- elif interval > 1 %}{{ every }} am {{ names | listed }}
    {%- elif weekdays == [1, 2, 3, 4, 5] %}jeden Wochentag
    {%- else %}jeden {{ names | listed }}{% endif %}
  repeat_until: '{{ rule }} bis {{ last }}'
  which_time: "Um wie viel Uhr?"
  which_half: "Morgens oder abends?"
  which_day: "An welchem Tag?"
  no_such_day: "Diesen Tag gibt es nicht."
  past: "Dieser Zeitpunkt ist schon vorbei."
  clash: "Diese Zeitangaben passen nicht zusammen. Nenn mir bitte einen Tag und eine Uhrzeit."

words:
  articles: [ein, eine, einen, einem, einer]
  of_clocks: ["uhr", "halb", "viertel", "dreiviertel"]
  settable: ["wecker", "alarm", "erinnerung", "termin", "mich", "uns", "ihn", "kalender"]
  joining: ["und", "an", "daran", "dass", "zu", "mit", "für", "um", "am", "bitte", "ein", "eintragen", "erinnern", "wecken", "stellen"]
  measures: ["prozent", "grad", "euro", "personen", "leute", "mal"]
  around_answers: ["sagen wir", "so", "etwa", "um", "am", "für", "auf", "vielleicht", "dann", "punkt"]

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
  times_once: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"
  times_when: "(<times_once>|{repeat} [<times_once>]|<times_once> {repeat}|{period} [<times_at>]|<times_at> {period})"
  times_many: "({1..1000:many}|{times_a:many})"
  times_every: "jede[n|r|s|m]"
  times_interval: "{2..1000:interval}"
  times_one_day: "({times_weekday:weekday}[s]|{times_days:days}[s|e|en|n])"
  times_more_days: "[[und] [am|jeden] <times_one_day> [[und] <times_one_day> [[und] <times_one_day> [[und] <times_one_day> [[und] <times_one_day>]]]]]"
  times_on_days: "(<times_one_day> <times_more_days>|{times_weekday:weekday}[s] bis {times_weekday:through}[s])"
  times_except: "außer [am] {times_weekday:except}[s] [und {times_weekday:except}[s]]"
  times_of_month: "(<times_date> [tag]|{times_nth:nth} (tag|{times_weekday:weekday})|{times_end:nth})"
  times_months: "(<times_every> [{times_other:interval}] monat[s]|alle <times_interval> monate|monatlich|einmal im monat)"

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
      - {in: "gestern [{times_this_morning:part}]", out: -1}
      - {in: "vorgestern", out: -2}
      - {in: "{times_ago:sign} <times_many> tag[en]", out: days}
      - {in: "({times_ago:sign} <times_many> woche[n]|({times_today:from}|{times_weekday:weekday}) in <times_many> woche[n])", out: weeks}
      - {in: "(in|{times_ago:sign}) <times_many> monat[en]", out: months}
      - {in: "(in|{times_ago:sign}) <times_many> jahr[en]", out: years}
      - {in: "(letzte|vergangene)(n|r) {times_weekday:weekday}", out: last}
      - {in: "({times_nth:nth} (tag|{times_weekday:weekday}) (im|des)|{times_end:nth} [des]) (monat[s]|{times_month:month})", out: nth}
      - {in: "{times_feast:feast} [{2000..2100:year}]", out: date}
      - {in: "{times_weekday:weekday} de(n|m|r) <times_date>", out: date}
      - {in: "ab [der] {times_which:ahead} woche", out: in_week}
  period:
    values:
      - {in: "([in] [der] {times_which:ahead} woche|[den|der] rest der woche)", out: week}
      - {in: "([am] {times_which:ahead} wochenende|(am|übers|das) wochenende|[am] {times_coming:ahead} wochenende)", out: weekend}
      - {in: "([im|in] {times_which:ahead} monat|[den|der] rest des monats)", out: month}
      - {in: "[im|in] {times_which:ahead} jahr", out: year}
      - {in: "im {times_month:month} [{2000..2100:year}]", out: named}
      - {in: "[in|für] [den|der|die] (nächste[n]|kommende[n]|{times_past:sign}) ({length}|{times_some:some})", out: coming}
      - {in: "[in] [den|die] (nächsten|kommenden) <times_many> monate[n]", out: months}
      - {in: "([den|der] rest des tages|heute noch)", out: rest_of_day}
      - {in: "([von|vom] {day} bis [zum] {day}|zwischen [dem] {day} und [dem] {day}|bis [zum] {day})", out: days}
      - {in: "(vom|zwischen dem) ({1..31:first}|{times_ordinal:first}) (bis [zum]|und [dem]) {day}", out: days}
  repeat:
    values:
      - {in: "(alle|<times_every>) {length}", out: minute}
      - {in: "jede minute", out: minute}
      - {in: "(stündlich|jede [{times_other:interval}] stunde)", out: hour}
      - {in: "(täglich|(jeden [{times_other:interval}] (tag|{times_time_of_day:part})|jede {times_night:part})|immer {times_time_of_day:part}s) [<times_except>]", out: day}
      - {in: "(wöchentlich|einmal (pro|die|in der) woche|jede [{times_other:interval}] woche|alle <times_interval> wochen) [[am] <times_on_days>]", out: week}
      - {in: "(<times_every> [{times_other:interval}]|immer [am]) <times_on_days>[ ][{times_time_of_day:part}[s]] [<times_except>]", out: week}
      - {in: "[immer] ({times_weekday:weekday}s|{times_days:days}s|an [den] {times_days:days}(en|n)|{times_midweek:days}) (<times_more_days>|bis {times_weekday:through}s) [<times_except>]", out: week}
      - {in: "(<times_months> [(am|zum) <times_of_month>]|[am] <times_of_month> <times_months>|(jeden|immer am) <times_of_month> (im|des) monat[s])", out: month}
      - {in: "(jährlich|jedes [{times_other:interval}] jahr|alle <times_interval> jahre)", out: year}
      - {in: "jeden <times_date> {times_month:month}", out: year}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_mention:
    values:
      - {in: "<times_after>", out: sure}
      - {in: "(am|in der) {times_time_of_day:part}", out: sure}
      - {in: "[am|an|ab|ab dem|den|zum] {day}[ ][{part}]", out: sure}
      - {in: "[für] {period}", out: sure}
      - {in: "[für] [immer] {repeat}", out: sure}
      - {in: "({times_by_day:part}|{times_dark:part})", out: sure}
      - {in: "(von {clock} [{part}] bis {times_until}|zwischen {clock} [{part}] und {times_until})", out: spare}
      - {in: "(bis|vor) {times_until}", out: closed}
      - {in: "{times_onward} {clock} [{part}]", out: closed}
      - {in: "(um|gegen|ab) {clock} [{part}]", out: spare}
      - {in: "(für|auf) {clock} [{part}]", out: set}
      - {in: "{clock} [{part}]", out: alone}
      - {in: "[um] {clock} [{part}] bis {times_until}", out: alone}
      - {in: "für {day}[ ][{part}]", out: set}
      - {in: "am {times_date_alone:day}", out: closed}
      - {in: "{times_lasting}", out: spare}
      - {in: "{part}", out: beside}
      - {in: "{length}", out: alone}
  times_until:
    values:
      - {in: "{clock} [{part}]", out: true}
  times_onward:
    values:
      - {in: "nach", out: true}
  times_lasting:
    values:
      - {in: "(für {length}|{length} lang)", out: true}
  times_date_alone:
    values:
      - {in: "<times_date>", out: date}
  times_time_of_day:
    values:
      - {in: "(morgen|vormittag|früh)", out: morning}
      - {in: "mittag", out: midday}
      - {in: "nachmittag", out: afternoon}
      - {in: "abend", out: evening}
  times_by_day:
    values:
      - {in: "(morgens|vormittags)", out: morning}
      - {in: "mittags", out: midday}
      - {in: "nachmittags", out: afternoon}
      - {in: "abends", out: evening}
  times_night:
    values:
      - {in: "nacht", out: night}
  times_dark:
    values:
      - {in: "(nachts|in der nacht)", out: dark}
  times_a:
    values:
      - {in: "ein[e|er|em]", out: 1}
  times_today:
    values:
      - {in: "heute", out: 0}
      - {in: "morgen", out: 1}
  times_ago:
    values:
      - {in: "vor", out: -1}
  times_past:
    values:
      - {in: "(letzte|vergangene)[n]", out: -1}
  times_which:
    values:
      - {in: "diese[r|s|n|m]", out: 0}
      - {in: "(nächste|kommende)[r|s|n]", out: 1}
      - {in: "übernächste[r|s|n]", out: 2}
      - {in: "(letzte|vergangene|vorige)[r|s|n]", out: -1}
  times_coming:
    values:
      - {in: "kommende(s|n)", out: 0}
  times_some:
    values:
      - {in: "[paar] tage[n]", out: 259200}
      - {in: "stunde", out: 3600}
      - {in: "[paar] stunden", out: 10800}
      - {in: "wochen", out: 1814400}
  times_other:
    values:
      - {in: "zweite[n|s]", out: 2}
      - {in: "dritte[n|s]", out: 3}
  times_days:
    values:
      - {in: "(wochentag|werktag|arbeitstag)", out: weekdays}
      - {in: "wochenende", out: weekends}
  times_midweek:
    values:
      - {in: "unter der woche", out: weekdays}
  times_nth:
    values:
      - {in: "erste[n|r]", out: 1}
      - {in: "zweite[n|r]", out: 2}
      - {in: "dritte[n|r]", out: 3}
      - {in: "vierte[n|r]", out: 4}
      - {in: "letzte[n|r]", out: -1}
  times_end:
    values:
      - {in: "anfang", out: 1}
      - {in: "(ende|letzten)", out: -1}
  times_feast:
    values:
      - {in: "(heiligabend|heiligen abend)", out: 1224}
      - {in: "erste[n|r] weihnachts[feier]tag", out: 1225}
      - {in: "silvester", out: 1231}
      - {in: "neujahr", out: 101}
      - {in: "valentinstag", out: 214}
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
