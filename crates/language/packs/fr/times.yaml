# Lengths, times of day and days. The English file says what each slot means.

replies:
  unit: '{% if count == 1 %}{{ {"day": "un jour", "hour": "une heure", "minute": "une minute", "second": "une seconde"}[unit] }}{% else %}{{ count }} {{ {"day": "jours", "hour": "heures", "minute": "minutes", "second": "secondes"}[unit] }}{% endif %}'
  length: '{% for it in units %}{{ "" if loop.first else " et " if loop.last else ", " }}{{ say("times.unit", count=it.count, unit=it.unit) }}{% endfor %}'
  within: 'dans {{ say("times.length", units=units) }}'
  ago: 'il y a {{ say("times.length", units=units) }}'
  clock: '{% if hour == 0 %}minuit{% elif hour == 1 %}une heure{% else %}{{ hour }} heures{% endif %}{% if minute %} {{ minute }}{% endif %}'
  date: '{{ say("times.weekday", weekday=weekday) }} {{ "1er" if day == 1 else day }} {{ say("times.month", month=month) }}'
  full_date: '{% include "times.date" %} {{ year }}'
  day_and_time: '{% if ahead in [-1, 0, 1] %}{{ ["hier", "aujourd’hui", "demain"][ahead + 1] }}{% else %}le {% include "times.date" %}{% endif %} à {% if hour == 0 %}0 heure{{ " " ~ minute if minute }}{% else %}{% include "times.clock" %}{% endif %}'
  weekday: '{{ ["lundi", "mardi", "mercredi", "jeudi", "vendredi", "samedi", "dimanche"][weekday - 1] }}'
  month: '{{ ["janvier", "février", "mars", "avril", "mai", "juin", "juillet", "août", "septembre", "octobre", "novembre", "décembre"][month - 1] }}'
  day: '{% if ahead in [-1, 0, 1] %}{{ ["hier", "aujourd’hui", "demain"][ahead + 1] }}{% else %}le {% include "times.date" %}{% endif %}'
  day_and_part: '{% if ahead == 0 %}{{ {"morning": "ce matin", "midday": "ce midi", "afternoon": "cet après-midi", "evening": "ce soir", "night": "cette nuit"}[part] }}{% else %}{% include "times.day" %} {{ {"morning": "dans la matinée", "midday": "vers midi", "afternoon": "dans l’après-midi", "evening": "dans la soirée", "night": "dans la nuit"}[part] }}{% endif %}'
  hours: '{{ day }} de {{ from }} à {{ to }}'
  days: 'du {{ from }} au {{ to }}'
  period: '{{ {"week": ["la semaine dernière", "cette semaine", "la semaine prochaine"], "weekend": ["le week-end dernier", "ce week-end", "le week-end prochain"], "month": ["le mois dernier", "ce mois-ci", "le mois prochain"]}[unit][ahead + 1] }}'
  in_month: 'en {% include "times.month" %}'
  repeat: >-
    {% set every = ("toutes les " if unit in ["minute", "hour", "week"] else "tous les ") ~ (interval ~ " " if interval > 1 else "") ~ {"minute": "minutes", "hour": "heures", "day": "jours", "week": "semaines", "month": "mois", "year": "ans"}[unit] %}
    {%- if nth or date == -1 %}{{ every }} le {{ ["premier", "deuxième", "troisième", "quatrième"][nth - 1] if nth and nth > 0 else "dernier" }} {{ names[0] if nth else "jour" }}{{ (" d’" if month[0] in "ao" else " de ") ~ month if month }}
    {%- elif date %}{{ every }} le {{ "1er" if date == 1 else date }}{{ " " ~ month if month }}
    {%- elif not weekdays %}{{ every }}
    {%- elif interval > 1 %}{{ every }} le {{ names | listed }}
    {%- elif weekdays == [1, 2, 3, 4, 5] %}tous les jours de semaine
    {%- else %}chaque {{ names | listed }}{% endif %}
  repeat_until: '{{ rule }} jusqu’au {{ last }}'
  which_time: "À quelle heure ?"
  which_half: "Le matin ou le soir ?"
  which_day: "Quel jour ?"
  no_such_day: "Ce jour n’existe pas."
  past: "Ce moment est déjà passé."
  clash: "Ces indications ne vont pas ensemble. Donne-moi un seul jour et une seule heure."

words:
  articles: [un, une]
  of_clocks: ["h"]
  settable: ["réveil", "alarme", "rappel", "rendez-vous", "moi", "nous", "le", "la", "agenda", "calendrier"]
  joining: ["et", "de", "d", "que", "qu", "pour", "avec", "à", "dans", "s'il"]
  measures: ["pour cent", "degrés", "euros", "personnes", "fois"]
  around_answers: ["disons", "plutôt", "vers", "environ", "à", "le", "pour", "peut-être", "alors", "pile"]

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
  times_once: "(<times_after> [<times_at>]|<times_day> [<times_at>]|[{part}] <times_at> [<times_day>])"
  times_when: "(<times_once>|{repeat} [<times_once>]|<times_once> {repeat}|{period} [<times_at>]|<times_at> {period})"
  times_many: "({1..1000:many}|{times_few:many})"
  times_every: "(chaque|tous les|toutes les)"
  times_interval: "{2..1000:interval}"
  times_one_day: "({times_weekday:weekday}[s]|{times_days:days})"
  times_more_days: "[[et] [le[s]|chaque] <times_one_day> [[et] [le[s]] <times_one_day> [[et] [le[s]] <times_one_day> [[et] <times_one_day> [[et] <times_one_day>]]]]]"
  times_on_days: "<times_one_day> <times_more_days>"
  times_except: "sauf [le[s]] {times_weekday:except}[s] [et [le[s]] {times_weekday:except}[s]]"
  times_of_month: "(<times_date>|{times_nth:nth} (jour[s]|{times_weekday:weekday}[s])|{times_end:nth})"
  times_months: "(<times_every> [<times_interval>] mois|une fois par mois|mensuellement)"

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
      - {in: "hier", out: -1}
      - {in: "avant-hier", out: -2}
      - {in: "{times_ago:sign} <times_many> jour[s]", out: days}
      - {in: "({times_ago:sign} <times_many> semaine[s]|{times_weekday:weekday} en huit)", out: weeks}
      - {in: "(dans|{times_ago:sign}) <times_many> mois", out: months}
      - {in: "(dans|{times_ago:sign}) <times_many> an[s]", out: years}
      - {in: "{times_weekday:weekday} dernier", out: last}
      - {in: "({times_nth:nth} (jour|{times_weekday:weekday})|[la] {times_end:nth}) (du mois|[de|d] {times_month:month})", out: nth}
      - {in: "{times_feast:feast} [{2000..2100:year}]", out: date}
      - {in: "{times_weekday:weekday} <times_date>", out: date}
      - {in: "à partir de la semaine {times_which:ahead}", out: in_week}
  period:
    values:
      - {in: "(cette semaine|[la] semaine {times_which:ahead}|le reste de la semaine)", out: week}
      - {in: "((ce|le) week[ ]end|[le] week[ ]end {times_which:ahead})", out: weekend}
      - {in: "(ce mois[ ci]|[le] mois {times_which:ahead}|le reste du mois)", out: month}
      - {in: "(cette année|[l'](année|an) {times_which:ahead})", out: year}
      - {in: "(en|au mois (de|d)) {times_month:month} [{2000..2100:year}]", out: named}
      - {in: "[dans|pendant|sur] (les|ces) ({1..1000:many} (prochain[e]s|{times_past:sign}) {times_unit:unit}|(prochain[e]s|{times_past:sign}) {times_some:some}|{length} à venir|{times_some:some} à venir)", out: coming}
      - {in: "[dans] les <times_many> prochains mois", out: months}
      - {in: "(le reste de la journée|plus tard aujourd'hui)", out: rest_of_day}
      - {in: "((de|du|d) {day} (à|au|jusqu'à|jusqu'au) {day}|entre [le] {day} et [le] {day}|jusqu'(à|au) {day})", out: days}
      - {in: "(du|entre le) ({1..31:first}|{times_first:first}) (au|et le) {day}", out: days}
  repeat:
    values:
      - {in: "<times_every> {length}", out: minute}
      - {in: "<times_every> minute[s]", out: minute}
      - {in: "<times_every> heure[s]", out: hour}
      - {in: "(quotidiennement|<times_every> (jour[s]|{times_time_of_day:part}[s])|un jour sur <times_interval>) [<times_except>]", out: day}
      - {in: "(une fois par semaine|<times_every> [<times_interval>] semaine[s]|une semaine sur <times_interval>) [le[s] <times_on_days>]", out: week}
      - {in: "<times_every> <times_on_days> [{times_time_of_day:part}[s]] [<times_except>]", out: week}
      - {in: "(les ({times_weekday:weekday}s|{times_days:days})|{times_midweek:days}) <times_more_days> [<times_except>]", out: week}
      - {in: "un {times_weekday:weekday} sur <times_interval>", out: week}
      - {in: "(<times_months> [le <times_of_month>]|[le|la] <times_of_month> de <times_months>|<times_every> <times_of_month> du mois)", out: month}
      - {in: "(une fois par an|<times_every> [<times_interval>] (an[s]|année[s]))", out: year}
      - {in: "<times_every> <times_date> {times_month:month}", out: year}
  when:
    values:
      - {in: "<times_when>", out: true}
  times_mention:
    values:
      - {in: "<times_after>", out: sure}
      - {in: "[le|à|à partir (de|du)|dès] {day} [{part}]", out: sure}
      - {in: "[pour] {period}", out: sure}
      - {in: "[pour] {repeat}", out: sure}
      - {in: "(le|l'|dans la|dans l') {times_time_of_day:part}", out: sure}
      - {in: "(de {clock} [{part}] (à|jusqu'à) {times_until}|entre {clock} [{part}] et {times_until})", out: spare}
      - {in: "(jusqu'à|avant) {times_until}", out: spare}
      - {in: "{times_onward} {clock} [{part}]", out: spare}
      - {in: "(à|vers|à partir de) {clock} [{part}] [pile]", out: spare}
      - {in: "(pour|de) {clock} [{part}]", out: set}
      - {in: "{clock} [{part}]", out: alone}
      - {in: "[le] {day} {clock} [{part}]", out: spare}
      - {in: "pour [le] {day} [{part}]", out: set}
      - {in: "le {times_date_alone:day}", out: closed}
      - {in: "{times_lasting}", out: spare}
      - {in: "{part}", out: beside}
      - {in: "{length}", out: alone}
  times_until:
    values:
      - {in: "{clock} [{part}]", out: true}
  times_onward:
    values:
      - {in: "après", out: true}
  times_lasting:
    values:
      - {in: "(pendant|durant|pour) {length}", out: true}
  times_date_alone:
    values:
      - {in: "<times_date>", out: date}
  times_time_of_day:
    values:
      - {in: "(matin|matinée)", out: morning}
      - {in: "après-midi", out: afternoon}
      - {in: "(soir|soirée)", out: evening}
      - {in: "nuit", out: night}
  times_ago:
    values:
      - {in: "il y a", out: -1}
  times_past:
    values:
      - {in: "(derniers|dernières)", out: -1}
  times_which:
    values:
      - {in: "(prochain[e]|qui vient)", out: 1}
      - {in: "(dernier|dernière|passé[e])", out: -1}
  times_some:
    values:
      - {in: "jours", out: 259200}
      - {in: "heures", out: 10800}
      - {in: "semaines", out: 1814400}
  times_days:
    values:
      - {in: "jour[s] (de semaine|ouvré[s]|ouvrable[s])", out: weekdays}
      - {in: "week[ ]end[s]", out: weekends}
  times_midweek:
    values:
      - {in: "en semaine", out: weekdays}
  times_nth:
    values:
      - {in: "(premier[s]|1er)", out: 1}
      - {in: "(deuxième|second)[s]", out: 2}
      - {in: "troisième[s]", out: 3}
      - {in: "quatrième[s]", out: 4}
      - {in: "dernier[s]", out: -1}
  times_end:
    values:
      - {in: "début", out: 1}
      - {in: "fin", out: -1}
  times_feast:
    values:
      - {in: "(réveillon|veille) de noël", out: 1224}
      - {in: "jour de noël", out: 1225}
      - {in: "[la] saint-sylvestre", out: 1231}
      - {in: "(jour de l'an|nouvel an)", out: 101}
      - {in: "[la] saint-valentin", out: 214}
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
