replies:
  time: 'Es ist {% include "times.clock" %}.'
  date: 'Heute ist {{ say("times.weekday", weekday=weekday) }}, der {{ day }}. {{ say("times.month", month=month) }} {{ year }}.'
  other_date: '{{ "Das war" if days < 0 else "Das ist" }} {% include "times.full_date" %}{% if days > 1 %}, {{ say("times.within", units=units) }}{% elif days < -1 %}, {{ say("times.ago", units=units) }}{% endif %}.'
  check_the_time: "auf die Uhr sehen"
  check_the_date: "das Datum nachsehen"

words:
  elsewhere: [in, bis, morgen, übermorgen, gestern, nächste, nächsten, letzte, letzten, zeitzone]
  date: [datum, tag, wochentag, wochenende, monat, jahr, heute, wievielte, wievielten]
  time: [uhr, uhrzeit, spät, zeit]

intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "wie (spät|viel uhr) (ist es|haben wir [es]) [gerade]"
          - "(sag mir|weißt du) wie (spät|viel uhr) es ist"
          - "[mir] sagen wie (spät|viel uhr) es ist"
          - "[sag mir|was ist|hast du] [die] [aktuelle] uhrzeit"
  HassGetCurrentDate:
    data:
      - sentences:
          - "(welche(r|n|s)|was für ein[en]) (tag|wochentag|datum|monat|jahr) (ist [es]|haben wir) [heute]"
          - "(der wievielte ist|den wievielten haben wir) [heute]"
          - "[sag mir|was ist] [das] [heutige[s]] datum"
  AskDate:
    data:
      - sentences:
          - "(welche(r|s|n)|was für ein) (tag|wochentag|datum) (ist|war|haben wir) [am|der] {day}"
          - "(der wievielte (ist|war)|den wievielten haben wir) [am] {day}"
          - "auf welchen [wochen]tag fällt [der] {day}"
          - "wie (viele tage|lange) [(sind|ist) es] [noch] bis [zum] {day}"
  AskDateAndTime:
    data:
      - sentences: ["[sag mir] [das] (datum und [die] uhrzeit|uhrzeit und [das] datum)"]
