replies:
  time: '{% if hour in [0, 12] %}É {{ "meio-dia" if hour else "meia-noite" }}{{ " e " ~ minute if minute }}{% else %}{{ "É" if hour == 1 else "São" }} {% include "times.clock" %}{% endif %}.'
  date: 'Hoje é {% include "times.full_date" %}.'
  other_date: '{{ "Foi" if days < 0 else "É" }} {% include "times.full_date" %}{% if days > 1 %}, {{ say("times.within", units=units) }}{% elif days < -1 %}, {{ say("times.ago", units=units) }}{% endif %}.'
  check_the_time: "ver as horas"
  check_the_date: "ver a data"

words:
  elsewhere: [em, "no", na, até, amanhã, ontem, próximo, passado, fuso]
  date: [data, dia, semana, mês, ano, hoje]
  time: [hora, horas]

intents:
  HassGetCurrentTime:
    data:
      - sentences:
          - "[diz-me|me diz|me diga|[me] dizer[-me]|sabe[s]] que horas são"
          - "(diz-me|me diz|me diga|[me] dizer[-me]|tens|tem) [a[s]] hora[s]"
  HassGetCurrentDate:
    data:
      - sentences:
          - "(que (dia [da semana]|data|mês|ano) é [hoje]|hoje é que dia)"
          - "(em que (dia|mês|ano)|a quantos) estamos [hoje]"
          - "(qual [é]|diz-me|me diz|me diga) a data [de hoje]"
  AskDate:
    data:
      - sentences:
          - "[em] que (dia [da semana]|data) (é|será|foi|cai) [o|a|no|na] {day}"
          - "qual [é] a data de {day}"
          - "(quantos dias faltam|quanto falta) (para|até) [o|a] {day}"
  AskDateAndTime:
    data:
      - sentences: ["[diz-me|me diz|me diga|qual [é]] [a] (data e [a] hora|hora e [a] data)"]
