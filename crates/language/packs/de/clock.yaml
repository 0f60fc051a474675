replies:
  time: 'Es ist {% include "times.clock" %}.'
  date: 'Heute ist {{ say("times.weekday", weekday=weekday) }}, der {{ day }}. {{ say("times.month", month=month) }} {{ year }}.'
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
