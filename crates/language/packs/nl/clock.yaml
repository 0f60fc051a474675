replies:
  time: 'Het is {% include "times.clock" %}.'
  date: 'Het is {% include "times.full_date" %}.'
  other_date: '{{ "Dat was" if days < 0 else "Dat is" }} {% include "times.full_date" %}{% if days > 1 %}, {{ say("times.within", units=units) }}{% elif days < -1 %}, {{ say("times.ago", units=units) }}{% endif %}.'
  check_the_time: "op de klok kijken"
  check_the_date: "de datum opzoeken"

words:
  elsewhere: [in, tot, geleden, morgen, gisteren, volgende, vorige, tijdzone]
  date: [datum, dag, weekend, maand, jaar, vandaag, hoeveelste]
  time: [tijd, laat, uur]

intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "hoe laat is het"
          - "(weet je|zeg [eens]|[me|mij] (zeggen|vertellen)|vertel [me|mij]) hoe laat het is"
          - "wat is de [huidige] tijd"
  HassGetCurrentDate:
    data:
      - sentences:
          - "(welk[e]|wat voor) (dag [van de week]|datum|maand|jaar) is het [vandaag]"
          - "de hoeveelste is het [vandaag]"
          - "wat is de datum [[van] vandaag]"
  AskDate:
    data:
      - sentences:
          - "(welke (dag [van de week]|datum)|de hoeveelste) (is|was) [het] [op] {day}"
          - "op welke (dag|datum) valt {day}"
          - "hoeveel (dagen|nachtjes) [(is|zijn|duurt) het] [nog] tot {day}"
  AskDateAndTime:
    data:
      - sentences: ["[wat (is|zijn)] [de] (datum en [de] tijd|tijd en [de] datum)"]
