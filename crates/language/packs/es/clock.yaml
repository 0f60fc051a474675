replies:
  time: '{{ "Es la" if hour == 1 else "Son las" }} {% include "times.clock" %}.'
  date: 'Hoy es {% include "times.full_date" %}.'
  other_date: '{{ "Fue el" if days < 0 else "Es el" }} {% include "times.full_date" %}{% if days > 1 %}, {{ say("times.within", units=units) }}{% elif days < -1 %}, {{ say("times.ago", units=units) }}{% endif %}.'
  check_the_time: "mirar la hora"
  check_the_date: "mirar la fecha"

words:
  elsewhere: [en, hasta, hace, mañana, ayer, próximo, pasado, zona]
  date: [fecha, día, semana, mes, año, hoy]
  time: [hora]

intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "[dime|decirme|decir|sabes] qué hora[s] (es|son)"
          - "(dime|dame|me (dices|das)|decirme|decir|tienes) [la] hora"
  HassGetCurrentDate:
    data:
      - sentences:
          - "[dime|decirme|sabes] qué (día [de la semana]|fecha|mes|año) es [hoy]"
          - "((a|en) qué (día|fecha|mes|año)|a cuánto[s]) estamos [hoy]"
          - "(cuál es|dime|dame|decirme) la fecha [de hoy]"
  AskDate:
    data:
      - sentences:
          - "[en] qué (día [de la semana]|fecha) (es|será|fue|cae) [el] {day}"
          - "cuál (es|será|fue) la fecha de[l] {day}"
          - "(cuántos días (faltan|quedan)|cuánto (falta|queda)) (para|hasta) [el] {day}"
  AskDateAndTime:
    data:
      - sentences: ["[dime|dame] [la] (fecha y [la] hora|hora y [la] fecha)"]
